/** The names of adapted systems, and what they mean. */
import { formatList } from './format.ts'

export const BASELINE = 'baseline'
/** Has the models that `all` adds to the baseline's and adapts nothing, so it shows how much of a gain is adaptation's. */
export const CONTROL = 'richer'
/** Those models learn from a sample of a longer text, so that they take bounded time and memory. */
export const RICHER_SAMPLE_TOKENS = 5e6

/** What can be added to the baseline. A system's name joins any of these with `+`. */
export const methods = {
  genre: { title: 'genre features', about: 'Favours phrases from documents whose style is like the dev set’s' },
  'genre-target': { title: 'genre features (target side)', about: 'The same, with style measured on the translations' },
  lda: { title: 'LDA, 10 topics', about: 'Favours phrases from documents whose topics are like the dev set’s' },
  lda5: { title: 'LDA, 5 topics', about: 'The same with 5 topics' },
  lda20: { title: 'LDA, 20 topics', about: 'The same with 20 topics' },
  lda50: { title: 'LDA, 50 topics', about: 'The same with 50 topics' },
  subcorpus: { title: 'subcorpus labels', about: 'Favours phrases from the subcorpora that the dev set’s come from' },
  weighting: { title: 'weighted phrase counts', about: 'Counts training pairs by how like the dev set they are' },
  lm: { title: 'adapted language model', about: 'Mixes in language models of the training text most like the dev set' },
  document: { title: 'similar documents', about: 'Adapts to each test document from its source text alone' },
  lexical: {
    title: 'adapted lexical weights',
    about: 'Applies the other methods to the word pairs inside each phrase',
  },
  dev: { title: 'dev pairs as training data', about: 'Also learns phrases and n-grams from the dev set itself' },
  classes: { title: 'word-class language model', about: 'A second language model, which “lm” and “dev” also adapt' },
  context: {
    title: 'word choice in context',
    about: 'Chooses translations by the words around; “weighting” and “dev” also adapt it',
  },
} as const
export type Method = keyof typeof methods

/** Names that stand for several methods. */
export const combinations: Record<string, { title: string; methods: Method[] }> = {
  all: {
    title: 'best combination',
    methods: ['genre', 'weighting', 'lm', 'document', 'dev', 'lexical', 'classes', 'context'],
  },
  [CONTROL]: { title: 'richer models, not adapted', methods: ['classes', 'context'] },
  tm: { title: 'translation model alone', methods: ['genre', 'weighting', 'document', 'lexical'] },
}

/** Either methods that adapt to each genre, or a variable with a language model and weights for each category. */
export interface Adaptation {
  name: string
  methods: Method[]
  variable?: string
  /** Test segments are routed by their stored labels, which may have been read from the reference. */
  oracle?: boolean
}

const ORACLE = '-oracle'
/** Marks a variable whose name would otherwise be read as a method: `by-genre`. */
const BY = 'by-'

const isMethod = (name: string): name is Method => Object.hasOwn(methods, name)

/** A name that is no combination of methods is taken for a variable's. */
export function parseAdaptation(name: string): Adaptation {
  if (name === BASELINE) return { name, methods: [] }
  const parts = name
    .split('+')
    .flatMap((part) => (Object.hasOwn(combinations, part) ? combinations[part].methods : part))
  if (parts.every(isMethod)) return { name, methods: [...new Set(parts)] }
  const oracle = name.endsWith(ORACLE)
  const variable = name.slice(name.startsWith(BY) ? BY.length : 0, oracle ? -ORACLE.length : undefined)
  return { name, methods: [], variable, oracle }
}

/** Those of some methods that would gain something without adapting to anything, always in one order. */
export const richerModels = (used: Method[]): Method[] =>
  combinations[CONTROL].methods.filter((method) => used.includes(method))

/** The system with just these methods' richer models, if they have any: `classes+context` has the name `richer`. */
export function controlOf(used: Method[]): string | undefined {
  const richer = richerModels(used)
  return richer.length === combinations[CONTROL].methods.length ? CONTROL : richer.join('+') || undefined
}

/** Whether these methods add richer models and adapt nothing. */
export const isControl = (used: Method[]): boolean => used.length > 0 && richerModels(used).length === used.length

/** The name of the system that adapts to a variable's categories. */
export function variableAdaptation(variable: string, oracle = false): string {
  const isPlain = parseAdaptation(variable).variable === variable && variable !== 'none'
  return `${isPlain ? '' : BY}${variable}${oracle ? ORACLE : ''}`
}

/** "genre features and LDA, 10 topics". */
export function adaptationTitle(name: string): string {
  if (name === BASELINE) return 'no adaptation'
  if (Object.hasOwn(combinations, name)) return combinations[name].title
  const { methods: used, variable, oracle } = parseAdaptation(name)
  if (variable) return `a language model for each ${variable}${oracle ? ', routed by stored labels (oracle)' : ''}`
  return formatList(used.map((method) => methods[method].title))
}

/** `against` is the system that the others are also compared with, beside the baseline. */
export const presets = {
  'genre-table-4': {
    title: 'Genre paper, Table 4: automatic indicators of genre',
    adapt: ['lda', 'genre', 'genre-target', 'genre+lda', 'genre-target+lda'],
    against: undefined,
  },
  'genre-table-5': {
    title: 'Genre paper, Table 5: manual subcorpus labels against automatic features',
    adapt: ['subcorpus', 'genre+lda', 'subcorpus+genre+lda'],
    against: 'subcorpus',
  },
  'genre-topics': {
    title: 'Genre paper, section 3.4: the number of topics',
    adapt: ['lda5', 'lda', 'lda20', 'lda50'],
    against: undefined,
  },
  'dialogue-table-7': {
    title: 'Dialogue paper, Table 7: dialogue acts and registers',
    adapt: ['act', 'register'],
    against: undefined,
  },
  beyond: {
    title: 'Beyond the papers: each method, and the best combination',
    adapt: ['weighting', 'document', 'tm', 'lm', 'tm+lm', 'dev', CONTROL, 'all'],
    against: undefined,
  },
} satisfies Record<string, { title: string; adapt: string[]; against: string | undefined }>
export type Preset = keyof typeof presets
