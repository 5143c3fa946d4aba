/**
 * Keeps what is slow to compute under a key made of everything that it depends on. Keys and values are JSON data in
 * which typed arrays may stand anywhere; those come back in shared memory.
 */
export interface Cache {
  remember<Value>(key: unknown[], compute: () => Value | Promise<Value>): Promise<Value>
  has(key: unknown[]): boolean
}
