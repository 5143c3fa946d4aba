import { fail, hasProgram, run } from './programs.ts'

const DEBIAN_PACKAGES = ['xvfb', 'xauth', 'fonts-noto-core', 'fonts-noto-cjk']

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

function installVirtualDisplay(): void {
  if (!hasProgram('apt-get')) fail('The window tests need a display. Install Xvfb and xauth, then try again.')
  console.error('Installing a virtual display…')
  const aptGet = [...(process.getuid?.() === 0 ? [] : ['sudo']), 'apt-get', '-qq']
  run([...aptGet, 'update'])
  run([...aptGet, 'install', '-y', ...DEBIAN_PACKAGES], { DEBIAN_FRONTEND: 'noninteractive' })
}

/** A command that needs a display, changed to bring a virtual one where there is none. */
export function withDisplay(command: string[]): string[] {
  if (hasDisplay()) return command
  if (!hasProgram('xvfb-run') || !hasProgram('xauth')) installVirtualDisplay()
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1680x1050x24', ...command]
}
