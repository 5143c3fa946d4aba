import type { Language } from '#shared/corpus.ts'
import { genderTable } from './clue.ts'

/** First names that the US counts lack, or that have another gender in that language. */
export const localNames = new Map<Language, Map<string, number>>([
  [
    'en',
    genderTable(
      `alistair alasdair ambrose barnaby crispin fergus giles hamish lachlan peregrine piers rupert tarquin geoff gaz baz ewan euan
       dougal niall padraig eamon ciaran gareth rhys huw dafydd ivor alfie archie reg stevo jonno sherlock merlin lancelot gawain
       galahad hamlet macbeth othello caesar brutus hercules zeus odin thor napoleon dmitri sergei yuri oleg nikolai pavel luc
       giuseppe luigi paolo enzo hiroshi kenji takeshi`,
      `philippa pippa poppy imogen hermione tamsin saoirse niamh aoife siobhan sinead morag bronwen cerys guinevere cinderella
       rapunzel cleopatra svetlana ludmila natalya yoko akiko keiko`,
    ),
  ],
  [
    'de',
    genderTable(
      `achim albrecht alois andreas ansgar armin arne bastian benedikt benno bernd bernhard berthold björn bodo burkhard carsten
       christoph clemens detlef dieter dietmar dietrich dirk eberhard eckhard egon ekkehard emil erhard ernst erwin falk fabian
       ferdinand finn florian franz friedhelm friedrich fritz georg gerd gerhard gernot gerrit gottfried götz gregor günter günther
       gustav hannes hanno hans harald hartmut hauke heiko heiner heinrich heinz helge helmut hendrik henning hermann holger horst
       hubert ingo jan jannik jens joachim jochen johann johannes jonas jörg jörn josef jost jürgen kai karl karsten klaus knut konrad
       kurt lars lasse lennart leon lorenz lothar ludger ludwig lukas lutz maik malte manfred markus mathias matthias moritz niklas nils
       norbert olaf ole oskar otmar otto rainer ralf reiner reinhard reinhold rené rolf rüdiger rudi rudolf sepp siegfried sönke sören
       stefan steffen sven thilo thorsten till tilman timo tobias torben torsten udo ulf ulrich urs uwe veit volker waldemar werner
       wilfried wilhelm willi winfried wolfgang wolfram xaver`,
      `almut andrea anja anke anneliese annegret annika antje astrid bärbel beate bettina birgit birte brigitte britta brunhilde christa
       christel christiane cordula dagmar dorothee dörte edeltraud elfriede elke erna franziska frauke friederike gabi gabriele gerda
       gerlinde gertrud gesa gisela grete gretel gudrun hanne hannelore hedwig heide heidrun heike helga henrike hilde hildegard ilka
       ilse imke ina ines inge ingeborg ingrid irmgard isolde jana janina johanna jule jutta karin katharina kathi käthe kathrin katja
       katrin kerstin klara lena leni leonie liesel lieselotte lotte luise maike mareike maren margarete margit marlene marlies marion
       mechthild meike merle monika nele nina petra regine renate resi rosemarie roswitha sabine sieglinde sigrid silke simone sonja
       stefanie steffi susanne svenja swantje tanja traudl trude ulla ulrike ursel ursula uschi uta ute verena walburga waltraud wiebke`,
    ),
  ],
  [
    'nl',
    genderTable(
      `aad aart arend arie arjan arjen barend bart bas berend bert bram cas cees coen cor daan diederik dirk douwe eelco egbert evert
       floris fokke frans freek frits geert gerard gerben gerrit gert gijs guus harm hein hendrik henk hidde huub jaap jan jasper jelle
       jelmer jeroen jesse jochem joep joop joost joris jort jos jurgen karel kees klaas koen koos lars lieven lodewijk luuk maarten
       marnix martijn matthijs maurits menno michiel niek niels onno pepijn piet pieter pim reinier remco rens rik rinus roel roelof
       ruben rutger ruud sander sem siem sjaak sjoerd sjors stijn sybren teun thijs ties tijn tjeerd ton toon twan wessel wiebe willem wim wout wouter`,
      `aafke aaltje aleid anneke annelies annemarie annemiek anouk ans antje betje brechtje carlijn dieuwertje doortje eefje elke els
       evelien famke femke fenna fien fleur floor geertje gerda greet griet hanneke heleen hennie ilse ineke janneke jannie jantje jet
       joke jolanda jolien josje kaatje karlijn katrien lieke lies liesbeth lieve loes lonneke lotte maaike maartje machteld madelief
       margriet marieke marijke marjan marjolein marleen marloes mieke miep mies mirjam neeltje nel nienke noor noortje renske ria riet
       roos saar sanne saskia sjoukje tineke toos trijntje truus veerle willeke willemijn wilma`,
    ),
  ],
  [
    'es',
    genderTable(
      `aitor álvaro amancio ángel anselmo anxo asier baltasar bartolomé benito bernabé borja camilo cayetano cristóbal curro chema chucho
       eleuterio eloy emilio eusebio evaristo fermín fulgencio gaspar gonzalo gorka goyo iker iñaki íñigo isidro jacinto jaime javi jesús
       joan joaquín jordi josé josep juanjo juanma koldo lalo lucho manolo manu mateo melchor mikel nacho nicanor oriol pablo paco pancho
       pascual patxi pau pepe quique rafa ramiro rené rodrigo sancho santi sergi tito tomás toño unai vicente wenceslao xabier xavi`,
      `ainhoa aitana almudena amaia amparo ángeles angustias anabel araceli arancha arantxa asunción azucena begoña belén candela
       carmen cayetana charo chelo concepción concha conchita consuelo covadonga dolores edurne encarna encarnación esperanza estrella
       fuensanta idoia inma inmaculada inés irene itziar laia leire lola lourdes lupe luz macarena maite manoli maribel marisol maruja
       mercedes merche milagros mireia montse montserrat nerea nieves noelia nuria paloma paqui paz pepa pilar pili remedios
       rocío rosario socorro soledad sonsoles ximena`,
    ),
  ],
  [
    'ar',
    genderTable(
      `محمد أحمد محمود مصطفى علي عمر عثمان حسن حسين خالد وليد سعيد سعد سامي سمير سليم سالم سليمان سلمان يوسف إبراهيم إسماعيل يعقوب يحيى
       موسى عيسى داود آدم نوح هارون زكريا يونس أيوب إدريس طارق كريم ماجد مجدي فيصل فهد فارس فادي فؤاد فريد فاروق جمال كمال جميل جابر جعفر
       حمزة أسامة طلحة معاوية عبيدة حمد حامد حميد حاتم حازم حسام هشام هاني هيثم رامي رائد رشيد راشد رضا رياض زياد زيد زكي شريف شادي صالح
       صلاح طه طلال عادل عامر عمار عمرو عماد عصام عباس عدنان عزيز عبدالله عبدالرحمن عبدالعزيز غسان قاسم مازن مالك مروان منصور منير مهدي ناصر
       نبيل نادر نزار نديم وائل ياسر ياسين بشار بشير باسم باسل بلال بدر تامر توفيق أنس أنور أمين أمير أيمن أشرف أكرم جورج جون
       abdel abdul abdullah abdulrahman abu adel adnan akram amr anas anwar ashraf ayman bashar bashir bassam bassem bilal fadi fahd
       faisal farid farouk fouad ghassan hakim hamid hamza hani hassan hatem hazem hisham hossam hussein ibrahim idris imad issam jaber
       jafar kamal karim khaled khalid khalil magdi mahdi mahmoud majid mansour marwan mazen mohamed mohammed mounir muhammad mustafa
       nabil nader nadim nasser nizar osama othman qasim rachid rami rashid riad saad saeed said salah saleh salim sami samir sharif
       suleiman taha talal tamer tarek tariq tawfik wael walid yahya yasser yassin youssef yusuf zaid zaki ziad ali`,
      `فاطمة عائشة خديجة زينب مريم سارة ليلى سلمى لبنى هدى منى ندى نجوى سلوى بشرى رنا رشا رانيا ريم ريما دينا دانا دعاء هند هالة هبة هناء
       هيفاء حنان حياة حليمة جميلة كريمة سميرة سعاد سعيدة سناء سمر سحر سهام سوسن سامية صفاء صفية شيماء شيرين عبير علياء غادة فرح فريدة فاتن
       فدوى فيروز لمى لمياء لينا لطيفة مها مي ميساء منال نادية نادين نجلاء نوال نورا نورة نهى نسرين وفاء وردة ياسمين يسرى أمل أمينة آمنة
       أسماء آية إيمان ابتسام إلهام بسمة رقية رحمة زهرة زهراء ماري
       abeer aisha amal amina amira asma aya basma bushra dalal doaa fadwa fairuz farah farida faten fatima fatma ghada hala halima hanan
       hayat heba hind hoda huda ibtisam ilham iman jamila karima khadija lama lamia latifa layla leila lubna maha manal mariam maryam maysa
       mona muna nada nadia najla najwa nawal nesrine noha noura rana rania rasha reem rima ruqayya safiya sahar salma salwa samia samira
       sana sawsan shaima siham souad umm wafa warda yasmin yusra zahra zainab zeinab`,
    ),
  ],
  [
    'zh',
    genderTable(
      `jianguo jianjun jianhua zhiqiang zhiwei zhiming guoqiang guodong weidong weiguo junjie haoran zihao yong gang qiang tao peng
       xiaolong xiaogang dawei wenbo 约翰 杰克 汤姆 彼得 大卫 迈克 麦克 乔治 保罗 詹姆斯 威廉 罗伯特 亨利 查理 哈利 罗斯 乔伊 钱德勒`,
      `meiling meili xiuying xiulan guiying yulan lihua lijuan xiaomei xiaoli xiaoling xiaofang xiaohong xiaoyan tingting lili
       jingjing mulan mei 玛丽 苏珊 凯特 爱丽丝 艾米 海伦 简 露西 瑞秋 莫妮卡 菲比`,
    ),
  ],
])

/** Characters of Chinese given names and transcriptions that are all but kept for one gender. */
export const chineseNameCharacters = genderTable(
  [...'伟偉强強军軍勇刚剛磊涛濤斌彬鹏鵬龙龍虎彪雄豪峰锋鋒浩昊栋棟柱钢鋼铁鐵国國建志武兵凯凱坤毅超辉輝东東波'].join(' '),
  [
    ...'芳娜娟婷丽麗莉丝絲妮娅婭莎玲珍琳莲蓮兰蘭梅菊霞燕艳艷秀淑慧惠美倩颖穎萍蓉薇蕾瑶瑤琴凤鳳翠花香媛婉娇嬌姗珊怡雯茜萱妍婕黛蒂',
  ].join(' '),
)
