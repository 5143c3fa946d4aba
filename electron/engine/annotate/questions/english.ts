import { anyOf, anywhere, leadIn, notBefore, opening, type QuestionForms } from './form.ts'

const not = "(?:n't| not)?"
const person = anyOf('i you u ya he she we they')
const pronoun = anyOf(
  `${person} it there anyone anybody anything someone somebody something everyone everybody everything`,
)
const determiner = anyOf('the this that these those my your his her our their any all either both mr mrs ms miss dr')
const be = `(?:am|is|are|was|were)${not}|ain't`
const modal = `(?:can|could|will|would|shall|should|may|might|must|does|did|has)${not}|can't|ca\\sn't|won't|wo\\sn't`
const auxiliary = `(?:${be}|${modal}|(?:do|have|had)${not})`
const asking = anyOf('what who whom whose which where when why how')
const preposition = anyOf('in on at for to from with by of about since until till under')
const contracted = "'(?:s|re|d|ll|ve)"
// "What is needed is…", "What's more, …"
const notAsking = notBefore(anyOf('more worse needed important_is clear_is left_of ~_is'))

export const english: QuestionForms = {
  leadIn: leadIn(`
    so and but or then now well oh ok okay hey yes yeah no please also just anyway sir man look exactly
    by_the_way excuse_me sorry tell_me i_mean hi hello`),
  forms: [
    opening(
      'a question word before a verb',
      `(?:${preposition} )?${asking}(?: ${anyOf('else exactly on_earth the_hell the_fuck the_heck in_the_world')})? ${auxiliary} (?:${pronoun}|${determiner})`,
      0.98,
      0.9,
    ),
    opening(
      'a verb before its subject',
      `(?:${be}|${modal}) ${person}|(?:do${not}|have${not}) ${person}${notBefore(anyOf('dare worry ever_dare forget_it'))}`,
      0.97,
      0.8,
    ),
    opening(
      'a verb before its subject',
      `(?:is|are|was|does|did|has|can|will|would|could)${not} (?:${pronoun}|this|that|your|these|those)`,
      0.95,
      0.7,
    ),
    opening(
      'a question phrase',
      `(?:how|what) about|how come|why not|what if|what (?:for|else|now|happened|happens|brings|makes you)$|what (?:happened|brings you|makes you)${notBefore('(?:~ ){0,3}(?:is|was)')}`,
      0.95,
      0.7,
    ),
    opening(
      'a question word before a verb',
      `(?:${preposition} )?(?:how|what|which|whose)${notBefore(`(?:an?|${pronoun}|${determiner})`)} (?:~ ){1,4}?${auxiliary} (?:${pronoun}|${determiner})(?!')`,
      0.95,
      0.65,
    ),
    opening(
      'a question word before a verb',
      `(?:what|where|when|why|how)(?:${contracted}| ${auxiliary})${notAsking}`,
      0.93,
      0.6,
    ),
    opening('a question word before a verb', `who(?:${contracted}| ${auxiliary})`, 0.7, 0.2),
    opening(
      'a verb before its subject',
      `(?:is|are|was|does|did|has|can|will|would|could)${not} ${determiner}`,
      0.85,
      0.4,
    ),
    opening(
      'a question word',
      `how ${anyOf('much many long often old far soon so')}|(?:what|which) ${anyOf('kinds? sorts? types? time size colou?r one else')}`,
      0.85,
      0.4,
    ),
    opening('a question word alone', `(?:like |for |so )?${asking}$`, 0.9, 0.55),
    opening(
      'a shortened question',
      `any(?:thing|one|body)? (?:~ ){0,2}~$|${anyOf('really and_you pardon pardon_me')}$`,
      0.7,
      0.2,
    ),
    anywhere('a question tag', `,\\s*${auxiliary} (?:${person}|it|there)$`, 0.95, 0.6),
    anywhere('a question tag', `,\\s*${anyOf('right huh eh')}$`, 0.85, 0.4),
  ],
}
