<script setup lang="ts">
import { languageName } from '#shared/format.ts'

const codes = `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu ha he hi hr hu hy id is it ja ka kk km
  kn ko lt lv mk ml mn mr ms mt my nb ne nl no pa pl ps pt ro ru si sk sl so sq sr sv sw ta te th tl tr uk ur uz vi xh yo zh zu`
const languages = codes
  .split(/\s+/)
  .map((code) => ({ code, name: languageName(code) }))
  .sort((a, b) => a.name.localeCompare(b.name))

const language = defineModel<string>({ required: true })
</script>

<template>
  <select v-model="language">
    <option v-for="{ code, name } in languages" :key="code" :value="code">{{ name }}</option>
  </select>
</template>
