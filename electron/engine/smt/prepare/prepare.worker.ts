export { learnSide } from './learn-side.ts'
export { scanBlock } from './scan-block.ts'
