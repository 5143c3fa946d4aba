import { baseLanguage, type Language } from '#shared/corpus.ts'

const columns = ['en', 'de', 'nl', 'es', 'ar', 'zh']

/**
 * Everyday words, a meaning a row, written by a model. Short lines are made of them, and one film has too few sure
 * links to learn most. Words are matched by their stems, and Chinese by the character.
 */
const table = `
yes yeah yep yup|ja jawohl doch|ja jawel|sí|نعم أجل بلى|是对嗯
no nope nah|nein nee kein keine keinen|nee geen|no ningún|لا كلا|不没
not don't doesn't didn't isn't aren't wasn't won't can't cannot ain't haven't couldn't wouldn't|nicht kein keine keinen|niet geen|no ni tampoco|لا لم لن ليس لست ليست|不没别
okay ok alright right fine|okay ok gut ordnung klar|oké goed best prima|bien vale bueno acuerdo|حسنا بخير|好行
well|na nun tja also gut|nou goed|bueno pues bien|حسنا|好
hey hi hello yo|hey hi hallo he|hé hoi hallo|hola oye oiga eh|مرحبا أهلا|嘿嗨喂
bye goodbye|tschüss wiedersehen|dag doei ziens|adiós chao|وداعا اللقاء|再见
thanks thank|danke dank|bedankt dank|gracias agradezco|شكرا أشكرك|谢
please|bitte|alsjeblieft alstublieft|favor|أرجوك فضلك رجاء|请求拜
sorry excuse pardon apologize forgive|leid entschuldigung verzeihung sorry|sorry spijt pardon|siento perdón disculpa lamento permiso|آسف عذرا المعذرة اعذرني|歉起谅
sure course certainly absolutely|sicher klar natürlich absolut|zeker natuurlijk tuurlijk|claro seguro supuesto|بالطبع طبعا بالتأكيد متأكد|当确
exactly|genau|precies|exacto|بالضبط تماما|错正
really seriously serious|wirklich echt ernst|echt serieus|verdad serio realmente|حقا جاد|真
maybe perhaps probably|vielleicht wahrscheinlich wohl|misschien waarschijnlijk vast|quizá quizás tal probablemente|ربما|许能
i i'm i'll i've i'd|ich|ik|yo estoy soy|أنا إنني أنني|我
me|mich mir|me mij|me mí conmigo|لي معي|我
my mine|mein meine meinen meinem meiner|mijn m'n|mi mis mío mía||我
you you're you'll you've you'd ya|du dich dir sie ihnen ihr euch|je jij jou u jullie|tú te ti usted ustedes contigo estás eres|أنت أنك لك إنك|你您
your yours|dein deine deinen deinem ihr ihre euer eure|je jouw uw|tu tus su sus tuyo||你您
he he's him|er ihn ihm|hij hem|él le lo|هو إنه أنه|他
his|sein seine seinen seinem|zijn z'n|su sus||他
she she's her|sie ihr ihre|ze zij haar|ella le su|هي إنها أنها|她
we we're we'll we've us let's|wir uns|we wij ons|nos nosotros estamos somos vamos|نحن لنا إننا دعنا|们咱
our|unser unsere|ons onze|nuestro nuestra||们
they they're them their|sie ihnen ihre|ze zij hen hun|ellos les los|هم إنهم أنهم|们
this that that's these those|das dies diese|dit dat deze die|esto eso este esta ese esa|هذا هذه ذلك تلك هؤلاء|这那
is it's that's he's she's what's|ist|is|es está||是
are you're we're they're|sind bist seid|zijn ben bent|son están estás eres somos estamos||是
was were|war waren warst|was waren|era fue estaba eran|كان كانت كنت|
what what's|was|wat|qué cómo|ماذا ما|什
who who's|wer wen wem|wie|quién|من|谁
where where's|wo wohin woher|waar|dónde adónde|أين|哪
when|wann wenn als|wanneer toen|cuándo|متى عندما حين|候
why|warum wieso weshalb|waarom|por|لماذا لم|为
how how's|wie|hoe|cómo cuánto|كيف كم|怎
which|welche|welke|cuál|أي|哪
and|und|en|y||和
but|aber sondern|maar|pero sino|لكن ولكن لكني|但可
or|oder|of|o|أو أم|或
if|wenn falls ob|als of|si|إذا لو إن|果
because cause|weil denn wegen|omdat want|porque|لأن لأنه لأنني بسبب|因
so then|also dann so|dus dan toen|entonces así luego tan|إذن إذا ثم|所然
with|mit|met|con|مع|跟和
without|ohne|zonder|sin|بدون دون|
for|für|voor|para por|أجل|为给
about|über|over|sobre|عن حول بشأن|关
here here's|hier her|hier|aquí acá|هنا|这里
there there's|da dort gibt|daar er|ahí allí allá hay|هناك يوجد|那有
now|jetzt nun sofort|nu|ahora ya|الآن|现
today|heute|vandaag|hoy|اليوم|今
tonight night evening|nacht abend|vanavond nacht avond|noche anoche|الليلة ليلة مساء|晚夜
tomorrow morning|morgen|morgen ochtend|mañana|غدا الغد صباح|明早
yesterday|gestern|gisteren|ayer|أمس البارحة|昨
never ever|nie niemals je|nooit ooit|nunca jamás|أبدا قط مطلقا|从永
always|immer|altijd|siempre|دائما دوما|总直
again|wieder nochmal|weer opnieuw|otra nuevo|مجددا ثانية|再又
still yet|noch|nog|todavía aún sigue|مازال زال بعد|还
already|schon bereits|al|ya|بالفعل|已
just only|nur einfach bloß gerade|alleen gewoon maar net|solo sólo|فقط مجرد|只
too also|auch zu|ook te|también demasiado|أيضا|也太
very|sehr|heel erg|muy|جدا للغاية|很非
more|mehr|meer|más|أكثر المزيد|更多
much many lot|viel viele|veel|mucho muchos tanto|الكثير كثيرا العديد|多
little bit small|klein bisschen wenig etwas|klein beetje|poco pequeño|قليلا صغير|小点
enough|genug reicht|genoeg|suficiente basta|يكفي كفى|够
all everything|alles alle ganz|alles alle allemaal|todo toda todos|كل|都切全
everyone everybody every|alle jeder jeden|iedereen elke|todos cada|الجميع كل|每家
nothing anything|nichts|niets niks|nada|شيء|没
something anything|etwas was irgendwas|iets|algo|شيء شيئا|些
nobody anyone anybody|niemand keiner|niemand|nadie|أحد|人
someone somebody anyone|jemand|iemand|alguien|شخص أحد|人
other another else|andere sonst|andere anders|otro otra|آخر أخرى|别另
same|gleich selbe|zelfde hetzelfde|mismo igual|نفس|同样
before|vor bevor vorher|voor voordat eerder|antes|قبل|前
after later|nach später danach|na later|después luego tarde|بعد لاحقا|后
soon|bald gleich|snel gauw straks|pronto|قريبا|快
late|spät|laat|tarde|متأخر تأخرت|晚迟
back|zurück|terug|vuelve volver regreso atrás|عد أعود العودة|回
out outside|raus draußen aus|buiten uit eruit|fuera afuera sal salir|خارج اخرج|出外
inside|rein drin drinnen|binnen|dentro adentro entra|داخل ادخل|进里
away|weg|weg|lejos vete|بعيدا ابتعد|开
together|zusammen|samen|juntos|معا سويا|起
alone|allein|alleen|solo sola|وحدك وحدي وحيد|独
go going goes went gone|geh gehen geht gehe los ging|ga gaan gaat ging|ir ve voy va vas vamos vete fue|اذهب أذهب نذهب الذهاب ذهب هيا|去走
come coming comes came|komm kommen kommt kam los|kom komen komt kwam|ven venga viene vienes venir vino vamos|تعال هيا يأتي جاء|来
wait hold hang|warte warten moment|wacht wachten|espera esperar momento|انتظر مهلا لحظة|等
stop quit|stopp halt hör aufhören|stop hou ophouden|para basta alto deja detente|توقف كفى|停住
look looks looking watch|sieh schau guck sehen sieht|kijk kijken|mira mire miren mirar parece|انظر يبدو|看
see saw seen|sehen sehe siehst sieht sah gesehen|zie zien ziet zag gezien|ver veo ves vi visto vemos veamos|أرى ترى رأيت أراك|看见
listen hear heard|hör hören höre hörst gehört|luister hoor horen gehoord|escucha oye oír oí oído|اسمع استمع سمعت أصغ|听
know knows knew|weiß weißt wissen wusste kenne kennst|weet weten wist ken|sé sabes sabe saber sabía conozco conoces|أعرف أعلم تعرف تعلم يعرف|知认
think thinks thought believe guess|denke denkst denken dachte glaube glaubst|denk denken dacht geloof|creo crees creer creí pienso piensas pensé pensar supongo|أعتقد أظن تعتقد تظن أصدق|想觉信
want wants wanted wanna|will willst wollen wollte möchte|wil wilt willen wilde|quiero quieres quiere quería|أريد تريد يريد أردت|想要
need needs|brauche brauchst muss|nodig moet|necesito|أحتاج تحتاج بحاجة|需要
must gotta should|muss musst müssen soll sollte|moet moeten|debo debe debes debería tengo tienes|يجب عليك علي|必该得
can can't could couldn't|kann kannst können könnte konnte darf|kan kun kunt kunnen kon mag|puedo puedes puede podemos podría|يمكن يمكنك أستطيع تستطيع|能可
have has had got i've|habe hab hast hat haben hatte|heb hebt heeft hebben had|tengo tienes tiene tenemos tenía he has ha|لدي لديك لديه لدينا عندي|有
do doing did done make made|tun tue tust tut getan mach machen macht gemacht|doe doen doet deed gedaan maak maken|hacer hago haces hace haz hice hizo hecho haciendo|أفعل تفعل فعلت يفعل|做干
say says said saying tell told telling|sag sage sagen sagst sagt sagte gesagt erzähl|zeg zeggen zegt zei gezegd vertel|decir digo dices dice dije dijo dijiste di dime dile|قل قلت قال أقول تقول أخبرني أخبرك|说告
talk talking speak|reden rede redest sprechen sprich|praten praat spreken|hablar hablo|أتحدث تتحدث التحدث تكلم|谈说聊
ask asked question|frage fragen gefragt bitten|vraag vragen vroeg|pregunta pedir pido|سؤال أسأل اسأل|问
answer|antwort|antwoord|respuesta responde contesta|أجب جواب إجابة|答
mean means meant|meine meinst heißt bedeutet|bedoel betekent|significa refiero decir|أعني تعني يعني تقصد|意
understand understood|verstehe verstanden|begrijp snap begrepen|entiendo entendido comprendo|أفهم تفهم فهمت مفهوم|明懂解
remember|erinnere erinnerst|herinner|recuerdo acuerdas|أتذكر تذكر|记
forget forgot|vergiss vergessen|vergeet vergeten|olvida|انس نسيت|忘
give gave|gib geben gebe gibst gegeben|geef geven gaf|dar da dame doy dio|أعطني أعط|给
take took|nimm nehmen nehme genommen|neem nemen pak|toma tomar lleva|خذ آخذ|拿带
bring brought|bring bringen gebracht hol|breng haal|trae traer traje|أحضر|带
put|leg stell|leg zet|pon poner|ضع|放
find found|finden finde gefunden|vind vinden gevonden|encontrar encuentro|أجد وجدت|找
let|lass lassen|laat laten|deja déjame dejar|دعني دع|让
leave left|verlassen lass gehen|weg verlaten vertrek|dejar irme irse|غادر اترك ارحل|离走
stay|bleib bleiben|blijf blijven|queda quédate|ابق البقاء|留待
keep|behalten weiter|hou houden blijf|sigue mantén|استمر|继保
try trying tried|versuch|probeer|intento tratar|حاول أحاول|试
help|hilfe helfen hilf|help helpen hulp|ayuda|ساعدني مساعدة النجدة|帮救
work working works job|arbeit job funktioniert|werk werken baan|trabajo funciona|عمل أعمل وظيفة|工
call called calling phone|ruf rufe anrufen angerufen nennen telefon|bel bellen gebeld noem telefoon|llama llamo llamé teléfono|اتصل أتصل هاتف|电叫
love loved|liebe lieben liebt|hou liefde|amo amor quiero encanta|أحب أحبك حب|爱
like likes|mag magst gefällt gern wie|leuk graag zoals|gusta como|أحب يعجبني مثل|喜像
hate|hasse|haat|odio|أكره|恨讨
feel feeling felt|fühle gefühl|voel gevoel|siento sientes sentir|أشعر تشعر شعور|感觉
hope|hoffe|hoop|espero ojalá|آمل أتمنى|希
worry worried|sorge sorgen|zorgen|preocupes|تقلق قلق|担
afraid scared fear|angst fürchte|bang|miedo temo asustado|خائف أخشى|怕
happen happened happening|passiert geschehen los|gebeurt gebeurd|pasa pasó pasado ocurre sucede|حدث يحدث يجري|发
live life alive|leben lebt wohnen|leven leeft woon|vida vivir vivo vive|حياة حياتي أعيش حي|生活
die died dead death|sterben starb tot tod gestorben|dood sterven stierf|morir muerto murió|مات ميت الموت|死
kill killed murder|töten getötet umbringen mord|vermoord doden moord|matar mató asesinato|قتل أقتل|杀
eat food dinner|essen iss|eten eet|comer comida cena|طعام أكل العشاء|吃饭
drink|trinken drink|drinken|beber trago tomar|شراب أشرب|喝酒
sleep bed|schlafen bett|slapen slaap bed|dormir duerme cama|النوم نم سرير|睡床
sit seat|setz sitzen platz|zitten zit|siéntate sentar|اجلس|坐
run|lauf renn|ren rennen|corre|اركض اهرب|跑
move|beweg|beweeg|muévete mover|تحرك|动
open|öffnen offen auf|open|abre abrir abierto|افتح|开
shut close|schließen halt|dicht hou|cierra cállate|أغلق اصمت اخرس|闭关
start begin|anfangen beginnen|begin|empezar empieza comenzar|ابدأ بدأ|始
finish finished done over end|fertig vorbei ende|klaar voorbij einde|terminado acabó fin|انتهى نهاية|完结
ready|bereit fertig|klaar|listo lista|مستعد جاهز|准
play game|spiel|spelen spel|jugar juego|لعبة العب|玩
pay paid|zahlen bezahlt|betalen|pagar pago|دفع أدفع|付
buy bought|kaufen gekauft|kopen gekocht|comprar|اشتري شراء|买
read book|lesen buch|lezen boek|leer libro|اقرأ كتاب|读书
write wrote|schreiben schrieb geschrieben|schrijven schreef|escribir|اكتب كتبت|写
meet met|treffen kennenlernen|ontmoeten|conocer|مقابلة لقاء|见
show|zeig zeigen|zien|mostrar muestra enseñar|أرني أريك|看
lose lost|verlieren verloren|verliezen verloren kwijt|perder perdí|فقدت خسرت|失丢输
win won|gewinnen gewonnen|winnen gewonnen|ganar ganó|فاز الفوز|赢
change changed|ändern verändert|veranderen|cambiar|تغير|变改
trust|vertrau|vertrouw|confía|ثق أثق|信
promise swear|versprich versprochen schwöre|beloof zweer|prometo juro|أعدك أقسم|保誓
lie lying liar|lüge lügst|lieg leugen|mentira mientes|كذب تكذب|谎骗
hurt hurts pain|weh verletzt schmerz|pijn|duele dolor daño herido|يؤلم ألم|伤疼痛
careful|vorsicht|voorzichtig|cuidado|احذر انتبه|心
hurry quick fast|schnell beeil|snel vlug schiet|rápido prisa|بسرعة أسرع|快
calm relax easy|ruhig beruhige|rustig kalm|tranquilo calma|اهدأ|冷静
good nice|gut gute guten schön nett|goed goede mooi leuk|bueno buena buen bien lindo|جيد لطيف|好
great wonderful amazing awesome cool|toll super großartig wunderbar cool|geweldig prachtig gaaf|genial increíble maravilloso|رائع عظيم مذهل|棒
better best|besser beste|beter beste|mejor|أفضل|更最
bad wrong|schlecht schlimm falsch|slecht fout mis verkeerd|mal malo mala equivocado|سيء خطأ مخطئ|坏错糟
true truth right|wahr wahrheit stimmt richtig recht|waar waarheid klopt gelijk|verdad cierto razón correcto|صحيح الحقيقة محق|真对
big|groß große|groot grote|gran grande|كبير|大
new|neu neue|nieuw|nuevo nueva|جديد|新
old|alt alte|oud oude|viejo vieja|قديم عجوز|老
long|lang lange|lang|largo|طويل|久长
hard difficult|schwer hart schwierig|moeilijk|difícil duro|صعب|难
beautiful pretty|schön hübsch|mooi|hermosa bonita|جميل|美漂
happy glad|glücklich froh freut|blij gelukkig|feliz alegro|سعيد|高乐
crazy|verrückt|gek|loco loca|مجنون|疯
stupid idiot|dumm blöd idiot|stom dom idioot|estúpido idiota tonto|غبي أحمق|蠢笨傻
funny fun joke kidding|lustig witzig spaß witz|grappig grapje|gracioso divertido broma|مضحك تمزح|笑
strange weird|seltsam komisch|vreemd raar|raro extraño|غريب|怪
important matter|wichtig egal|belangrijk|importa|مهم يهم|重
first|erste zuerst erst|eerste eerst|primero|أول أولا|第先
last|letzte|laatste vorige|último pasado|آخر الأخير|最上
next|nächste|volgende|próximo siguiente|التالي القادم|下
time times|zeit mal|tijd keer|tiempo vez veces hora|وقت مرة|时次
day days|tag tage|dag dagen|día días|يوم أيام|天
week weeks|woche|week weken|semana|أسبوع|周
month months|monat|maand|mes meses|شهر أشهر|月
year years|jahr jahre jahren|jaar jaren|año años|سنة عام سنوات|年岁
hour hours|stunde|uur|hora horas|ساعة|时
minute minutes second|minute sekunde moment|minuut minuten seconde|minuto segundo momento|دقيقة دقائق لحظة|分秒
man men guy guys dude|mann männer typ kerl alter leute jungs|man mannen vent kerel jongens|hombre tipo amigo chicos|رجل رجال رفاق|男伙
woman women lady wife|frau frauen dame|vrouw dame|mujer esposa señora|امرأة سيدة زوجة زوجتي|女妻
husband|mann ehemann|man|marido esposo|زوج زوجي|夫
sir mr mister|sir mr herr|meneer|señor sr|سيدي سيد|先
ma'am mrs miss|ma'am mrs miss frau|mevrouw juffrouw|señora sra señorita srta|سيدتي آنسة|姐夫
boy son|junge sohn|jongen zoon|chico niño hijo muchacho|فتى ولد ابن بني|孩儿
girl daughter|mädchen tochter|meisje dochter|chica niña hija|فتاة ابنة|女
kid kids child children baby|kind kinder baby|kind kinderen baby|niño niños hijos bebé|طفل أطفال|孩
father dad daddy|vater dad papa|vader pap papa|padre papá|أبي والد|爸父
mother mom mum mommy|mutter mom mama|moeder mam mama|madre mamá|أمي أم والدة|妈母
brother|bruder|broer|hermano|أخي أخ|哥弟兄
sister|schwester|zus|hermana|أختي أخت|姐妹
friend friends buddy|freund kumpel|vriend|amigo amiga|صديق أصدقاء|朋友
honey sweetie darling dear|schatz liebling süße|schat lieverd|cariño querida amor|عزيزتي عزيزي حبيبتي|亲宝
people|leute menschen|mensen|gente personas|الناس أشخاص|人
god jesus christ|gott himmel|god jezus|dios cielos|إلهي الله الرب|天帝
shit fuck damn hell fucking|scheiße verdammt mist teufel|shit verdomme kut|mierda carajo maldita diablos demonios joder|اللعنة تبا بحق|妈该靠
name|name heiße|naam heet|nombre llamo|اسم اسمي اسمك|名叫
thing things stuff|ding dinge sache zeug|ding dingen|cosa cosas|شيء أشياء الأمر|东事
home house|haus hause|huis thuis|casa hogar|منزل البيت|家房
room|zimmer raum|kamer|cuarto habitación|غرفة|房
door|tür|deur|puerta|باب|门
car|auto wagen|auto wagen|auto coche carro|سيارة|车
place|ort platz|plek plaats|lugar sitio|مكان|地
way road|weg straße|weg manier|camino manera forma|طريق|路
world|welt|wereld|mundo|العالم|世
town city|stadt|stad|ciudad pueblo|مدينة|城镇
school|schule|school|escuela|مدرسة|校
money|geld|geld|dinero|مال نقود|钱
water|wasser|water|agua|ماء|水
fire|feuer|vuur brand|fuego|نار|火
gun|waffe|wapen pistool|arma pistola|سلاح مسدس|枪
war|krieg|oorlog|guerra|حرب|战
police cops|polizei|politie|policía|شرطة|警
head|kopf|hoofd|cabeza|رأس|头
hand hands|hand hände|hand handen|mano manos|يد يدك|手
eye eyes|auge augen|oog ogen|ojo ojos|عين عيون|眼
heart|herz|hart|corazón|قلب|心
word words|wort worte|woord|palabra|كلمة|词话
story|geschichte|verhaal|historia|قصة|故
idea|idee ahnung|idee|idea|فكرة|主
problem trouble|problem ärger|probleem|problema|مشكلة|题烦
luck lucky|glück|geluk|suerte|حظ|运
welcome|willkommen|welkom|bienvenido|مرحبا أهلا|迎
one 1|eins ein eine einen 1|een 1|uno una un 1|واحد 1|一1
two 2 both|zwei 2 beide|twee 2 beide|dos 2 ambos|اثنان اثنين 2|两二2
three 3|drei 3|drie 3|tres 3|ثلاثة 3|三3
four 4|vier 4|vier 4|cuatro 4|أربعة 4|四4
five 5|fünf 5|vijf 5|cinco 5|خمسة 5|五5
six 6|sechs 6|zes 6|seis 6|ستة 6|六6
seven 7|sieben 7|zeven 7|siete 7|سبعة 7|七7
eight 8|acht 8|acht 8|ocho 8|ثمانية 8|八8
nine 9|neun 9|negen 9|nueve 9|تسعة 9|九9
ten 10|zehn 10|tien 10|diez 10|عشرة 10|十
twenty 20|zwanzig 20|twintig 20|veinte 20|عشرون 20|
fifty 50|fünfzig 50|vijftig 50|cincuenta 50|خمسون 50|
hundred 100|hundert 100|honderd 100|cien 100|مائة 100|百
thousand|tausend|duizend|mil|ألف|千
half|halb hälfte|half helft|mitad medio media|نصف|半`

/** For each meaning, its words in the one language and in the other. Empty unless both are in the table. */
export function commonWords(a: Language, b: Language): [string, string][] {
  const [first, second] = [a, b].map((language) => columns.indexOf(baseLanguage(language)))
  if (first < 0 || second < 0) return []
  return table
    .trim()
    .split('\n')
    .map((row) => row.split('|'))
    .map((cells) => [cells[first], cells[second]])
}
