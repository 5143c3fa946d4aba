import chardet from 'chardet'
import iconv from 'iconv-lite'
import { isUtf8 } from 'node:buffer'

export const detectEncoding = (bytes: Uint8Array): string =>
  isUtf8(bytes) ? 'UTF-8' : (chardet.detect(bytes) ?? 'UTF-8')

export const decodeText = (bytes: Uint8Array, encoding = detectEncoding(bytes)): string => iconv.decode(bytes, encoding)
