/** Says who made the subtitles or where they come from, wherever it stands. */
const credit = new RegExp(
  [
    String.raw`\b(?:sub(?:title)?s|subtitled|subtitle|subtitling|captions|captioned|captioning|(?:re)?sync(?:ed|hronized)?|ripped|encoded)\b[\w ,&-]{0,30}(?: by\b|:| downloaded| from www)`,
    String.raw`opensubtitles|addic7ed|subscene|podnapisi|subdivx|argenteam|yify|downloaded from \S+\.\w`,
    String.raw`\buntertitel(?:ung)?(?: von| im auftrag| der|:)|\bondertitel(?:ing|d|s)(?: door|:)|gedownload van`,
    String.raw`\bsubt[ií]tul(?:os|ado)(?: por|:)|sincroniza(?:do|ción).{0,20} por|sous-titr(?:es|age)(?: par| ?:)`,
    '©|(?:ترجمة|translat|traduc).*\\w@\\w|字幕组|字幕組|本字幕|时间轴|時間軸',
  ].join('|'),
  'i',
)

/** Could be dialogue in mid-film, but not among the first and last subtitles. */
const creditAtEdge = new RegExp(
  [
    String.raw`https?:|www\.|\w@\w+\.\w|^(?:\W*\w+\.(?:com|org|net|info|tv)\W*)$`,
    String.raw`\b(?:translat(?:ed|ion)|transcri(?:bed|pt)|corrected|übersetz(?:t|ung)|vertaa?l(?:d|ing)|tradu(?:cción|cido|ction))(?: by| von| door| por| par| ?:)`,
    'kreative leitung|supervisión creativa|creative supervis',
    'ترجمة|تعديل|翻译[:：&]|翻譯[:：&]|校对|校對|字幕|压制|转载',
  ].join('|'),
  'i',
)

export const isCredit = (text: string, atEdge: boolean): boolean =>
  credit.test(text) || (atEdge && creditAtEdge.test(text.replaceAll('ـ', '')))
