import { ara, deu, eng, nld, spa, zho } from 'stopword'
import { baseLanguage, type Language } from '#shared/corpus.ts'

/** The words that the genre features count. Personal pronouns and possessives both count as pronouns. */
export interface GenreWords {
  firstPerson: string
  secondPerson: string
  thirdPerson: string
  /** Of any person. */
  plural: string
  /** They make a date when they stand beside a number. */
  months: string
  percent: string
  stopWords: string[]
  /** A word with more characters than this is long. */
  longWord?: number
}

/** A German possessive with each of its endings. */
const declined = (...stems: string[]): string =>
  stems.flatMap((stem) => ['', 'e', 'em', 'en', 'er', 'es'].map((ending) => stem + ending)).join(' ')

const byLanguage: Record<Language, GenreWords> = {
  en: {
    firstPerson: 'i me my mine myself we us our ours ourselves',
    secondPerson: 'you your yours yourself yourselves u ur ya thou thee thy',
    thirdPerson: 'he him his himself she her hers herself it its itself they them their theirs themselves',
    plural: 'we us our ours ourselves yourselves they them their theirs themselves',
    months:
      'january february march april may june july august september october november december ' +
      'jan feb mar apr jun jul aug sep sept oct nov dec',
    percent: 'percent pct',
    stopWords: eng,
  },
  // In lower case the polite "Sie" cannot be told from the third person, as which it is counted.
  de: {
    firstPerson: `ich mich mir wir uns ${declined('mein', 'unser')}`,
    secondPerson: `du dich dir euch euer ${declined('dein', 'eur')}`,
    thirdPerson: `er ihn ihm sie es ihnen ${declined('sein', 'ihr')}`,
    plural: `wir uns euch euer ihnen ${declined('unser', 'eur')}`,
    months: 'januar jänner februar märz april mai juni juli august september oktober november dezember',
    percent: 'prozent',
    stopWords: deu,
  },
  nl: {
    firstPerson: 'ik me mij mijn mezelf mijzelf wij we ons onze onszelf',
    secondPerson: 'jij je jou jouw jezelf u uw uzelf jullie gij ge',
    thirdPerson: 'hij hem zij ze haar hen hun zich zichzelf',
    plural: 'wij we ons onze onszelf jullie hen hun',
    months: 'januari februari maart april mei juni juli augustus september oktober november december',
    percent: 'procent percent',
    stopWords: nld,
  },
  es: {
    firstPerson: 'yo me mí conmigo mi mis mío mía míos mías nosotros nosotras nos nuestro nuestra nuestros nuestras',
    secondPerson:
      'tú te ti contigo tu tus tuyo tuya tuyos tuyas vos usted ustedes vosotros vosotras os ' +
      'vuestro vuestra vuestros vuestras',
    thirdPerson: 'él ella ello ellos ellas le les sí consigo su sus suyo suya suyos suyas',
    plural:
      'nosotros nosotras nos nuestro nuestra nuestros nuestras ustedes vosotros vosotras os ' +
      'vuestro vuestra vuestros vuestras ellos ellas les',
    months: 'enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre',
    percent: 'ciento porciento',
    stopWords: spa,
  },
  // The forms with a plus sign are the suffixes that are split off a source text.
  ar: {
    firstPerson: 'أنا انا نحن إحنا احنا نحنا لي لنا عندي عندنا أنني إنني +ي +ني +نا',
    secondPerson: 'أنت انت أنتِ أنتي انتي أنتم انتم أنتما أنتن انتو لك لكم عندك عندكم +ك +كم',
    thirdPerson: 'هو هي هم هما هن له لها لهم عنده عندها عندهم +ه +ها +هم +هما +هن',
    plural: 'نحن إحنا احنا نحنا لنا عندنا أنتم انتم أنتن انتو لكم عندكم هم هن لهم عندهم +نا +كم +هم +هن',
    months:
      'يناير فبراير مارس أبريل ابريل مايو يونيو يوليو أغسطس اغسطس سبتمبر أكتوبر اكتوبر نوفمبر ديسمبر ' +
      'كانون شباط آذار نيسان أيار حزيران تموز آب أيلول تشرين',
    percent: '٪ بالمئة بالمائة المئة المائة مئة مائة',
    stopWords: ara,
  },
  zh: {
    firstPerson: '我 我们 我們 咱 咱们 咱們 俺 我的',
    secondPerson: '你 您 妳 你们 你們 你的 您的',
    thirdPerson: '他 她 它 他们 她们 它们 他們 她們 它們 他的 她的 它的',
    plural: '我们 我們 咱们 咱們 你们 你們 他们 她们 它们 他們 她們 它們 们 們',
    months: '月 月份',
    percent: '％ 百分之',
    stopWords: zho,
    longWord: 2,
  },
}

/** None for a language without lists, whose documents are then told apart by the other features. */
export function genreWords(language: Language): GenreWords | undefined {
  const code = baseLanguage(language)
  return Object.hasOwn(byLanguage, code) ? byLanguage[code] : undefined
}
