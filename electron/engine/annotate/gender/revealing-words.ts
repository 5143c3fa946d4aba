import { FEMALE, genderTable, MALE, plainWords } from './clue.ts'

// Only words that state a gender. A nurse or a soldier could be anyone.
const revealing = genderTable(
  `man men boy boys guy guys gentleman gentlemen gent fellow fella lad dude bloke male mr mister sir monsieur signor signore
   father dad daddy papa pa pop pops poppa grandfather grandpa granddad grandad gramps grampa stepfather stepdad godfather son grandson
   stepson brother uncle nephew husband boyfriend fiance groom bridegroom widower bachelor king prince emperor duke count baron
   marquis earl lord squire sultan sheik sheikh czar tsar pharaoh monk friar priest padre abbot pope bishop cardinal imam waiter
   butler valet steward headmaster schoolmaster landlord policeman patrolman fireman doorman barman mailman postman milkman salesman
   businessman chairman foreman gunman henchman horseman fisherman watchman workman repairman newsman anchorman weatherman cameraman
   congressman councilman spokesman nobleman clergyman crewman seaman airman helmsman footman coachman swordsman spearman huntsman
   woodsman guardsman tradesman serviceman deliveryman handyman hitman madman caveman frenchman englishman irishman dutchman
   superman batman spiderman
   herr mann junge knabe bursche kerl vater vati papi opa großvater sohn bruder onkel neffe ehemann bräutigam könig prinz kaiser
   herzog graf fürst mönch pfarrer pater kellner
   meneer mijnheer dhr heer jongen jongetje vader grootvader zoon broer oom echtgenoot koning prins hertog graaf pastoor
   señor sr hombre chico niño muchacho caballero abuelo hijo hermano tío sobrino esposo marido novio rey príncipe duque conde fray
   camarero anciano viejo
   رجل الرجل ولد الولد صبي الصبي فتى الفتى شاب الشاب سيد السيد أب الأب والد الوالد أبو ابن الابن أخ الأخ عم العم خال الخال جد الجد زوج الزوج
   الملك الأمير شيخ الشيخ حاج الحاج أستاذ الأستاذ عبد`,
  `woman women girl girls gal lady ladies lass female mrs ms miss missus madam madame mme mlle mademoiselle dame signora signorina
   mother mom mommy momma mum mummy mama mamma ma grandmother grandma granny gran nana stepmother stepmom godmother daughter
   granddaughter stepdaughter sister aunt auntie aunty niece wife housewife girlfriend fiancee bride bridesmaid widow spinster queen
   princess empress duchess countess baroness marquise contessa mistress headmistress landlady nun abbess priestess goddess witch
   sorceress enchantress waitress actress hostess stewardess governess seamstress heiress maid barmaid housemaid chambermaid
   handmaid handmaiden maiden mermaid matron ballerina blonde brunette hag crone
   frau fräulein frl mädchen mutter mutti mami oma omi großmutter tochter schwester tante nichte braut witwe königin prinzessin
   kaiserin herzogin gräfin fürstin nonne hexe magd ärztin köchin freundin nachbarin chefin kollegin kundin wirtin anwältin
   mevrouw mevr mw juffrouw juf vrouw meisje moeder grootmoeder dochter zus zuster bruid weduwe koningin prinses gravin heks
   vriendin serveerster verpleegster lerares
   señora sra señorita srta doña mujer chica niña muchacha dama madre abuela hija hermana tía sobrina esposa novia viuda reina
   princesa duquesa condesa sor monja bruja camarera enfermera doctora dra profesora maestra vecina amiga criada anciana vieja
   امرأة المرأة بنت البنت فتاة الفتاة سيدة السيدة آنسة الآنسة مدام أم الأم والدة ابنة أخت الأخت عمة خالة جدة زوجة ملكة أميرة حاجة أستاذة`,
)

const compounds: [RegExp, number][] = [
  [/.(?:woman|girl|lady|frau|vrouw|mutter|schwester|erin|istin|entin|antin|orin|arin)$|^ال.{3,}ه$/, FEMALE],
  [/...boy$/, MALE],
]

/** MALE or FEMALE for a plain word that states a gender. */
export const revealedBy = (word: string): number | undefined => revealing.get(word)

/** The same for the last part of a compound or a feminine ending: "policewoman", "Lehrerin". Surnames can look alike. */
export const revealedByEnding = (word: string): number | undefined =>
  compounds.find(([ending]) => ending.test(word))?.[1]

/** A crowd beside a name does not describe its bearer. */
export const plurals = new Set(plainWords('men boys guys gentlemen women girls ladies'))

/** After a first name these are surnames: "Carole King". */
export const alsoSurnames = new Set(
  plainWords(
    'king queen prince duke earl lord baron squire pope bishop cardinal abbot monk priest butler steward foreman mann kaiser graf herzog könig koning prins rey conde guy man son ma bride groom',
  ),
)

/** What follows one of these is usually a surname. */
export const ranks = new Set(
  plainWords(`dr doc doctor doktor dokter prof professor profesor captain capt cpt lieutenant lt sergeant sgt sarge corporal cpl private pvt
    major maj colonel col general gen admiral commander cmdr ensign chief officer detective det inspector agent deputy sheriff marshal
    constable trooper warden judge justice senator governor mayor president minister chancellor ambassador director principal coach
    reverend rev rabbi nurse kommissar hauptmann leutnant kapitän oberst kapitein inspecteur capitán teniente sargento coronel الدكتور دكتور`),
)

/** Words of role names that say nothing, although some babies have been given them. */
export const silentWords = new Set(
  plainWords(`the a an der die das de het een el la los las un una young younger old older elderly little big fat thin tall short small tiny
    teen teenage teenaged adult baby infant child kid first second third other another new black white red blue green grey gray brown
    asian french german english irish italian indian spanish dutch russian roman american british chinese african
    voice voices off over on tv radio phone computer unknown person someone all both everyone crowd group narrator announcer guard
    soldier pilot driver cop police clerk cook teacher student reporter leader boss master worker friend stranger customer guest
    passenger patient visitor bartender manager owner doorkeeper hunter ranger farmer porter page sailor miner merchant
    lawyer artist author poet barber tailor scout rider shooter winner champion hero genie demon elves twin crew jury council
    court bank camera media radio city county state school house hotel shop store head lead main real any every no marine bell coroner dean cadet recruit usher gunner rebel imperial royal noble elder junior senior jr saint st star storm gold silver lucky happy sunny honey sugar
    pretty lovely precious special real evil good dead drunk blind wise wild crazy mystery shadow spirit ghost fairy dragon wolf
    bear fox lion tiger donkey robot alien monster one two three four five six seven eight nine ten`),
)

const chineseMale = /先生|男|爸|父|爷|爺|叔|伯|舅|哥|兄|弟|儿子|兒子|丈夫|老公|王子|国王|國王|皇帝|公子|和尚|少年|小伙/
const chineseFemale = /女|小姐|太太|夫人|妈|媽|母|奶奶|婆|姨|姑|婶|嬸|嫂|姐|妹|妻|娘|公主|王后|皇后|妃|丫头|丫鬟/

/** Chinese has no spaces, so its revealing words are looked for inside the name. */
export function revealedInChinese(name: string): { word: string; gender: number } | undefined {
  const [female, male] = [chineseFemale.exec(name), chineseMale.exec(name)]
  if (female && (!male || female.index > male.index)) return { word: female[0], gender: FEMALE }
  return male ? { word: male[0], gender: MALE } : undefined
}
