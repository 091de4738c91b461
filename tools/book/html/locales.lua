-- The strings that the book adds to its pages, and the few that it looks for in them, in English and in Korean.

local strings = {
  language = { "en-GB", "ko" },
  code = { "en", "ko" }, -- the key of this language in glossary.yaml
  name = { "English", "한국어" },
  suffix = { "", ".ko" }, -- of the edition's files, before their extension
  skip = { "Skip to the text", "본문으로 건너뛰기" },
  contents = { "Contents", "차례" },
  reference = { "Reference", "참고 자료" },
  previous = { "Previous", "이전" },
  next = { "Next", "다음" },
  search = { "Search", "검색" },
  search_needs_script = { "Searching needs JavaScript.", "검색하려면 JavaScript가 필요하다." },
  glossary = { "Glossary", "용어집" },
  pdf = { "The whole book as a PDF", "책 전체를 PDF로 보기" },
  pdf_missing = { "For the whole book as a PDF, run", "책 전체를 PDF로 만드는 명령:" },
  back_to = { "Back to", "돌아가기:" },
  task_command = { false, "문제를 한국어로 읽는 명령:" },
  no_lab = {
    "The HTML book has a live lab here, if it was built with emscripten and the browser runs JavaScript.",
    "HTML 책에는 이 자리에 실험실이 있다. 책을 emscripten으로 빌드하고 브라우저에서 JavaScript를 켜면 나타난다.",
  },
  answers = { "Answers", "정답" },
  see_answer = { "Answer %s is at the end of the section.", "이 절 끝의 정답 %s에 풀이가 있다." },
  untranslated = { "", "이 페이지는 한국어판이 없어 영어로 싣는다." },

  -- Lua patterns that are matched against the pages
  key_terms = { "Key terms", "핵심 용어" },
  answer = { "Answer", "정답" },
  lab = { "%f[%a]lab%f[%A]", "실험실" },

  -- The scripts read these from the body's data- attributes.
  scripts = {
    { copy = "Copy", copied = "Copied", pause = "Pause", play = "Play", close = "Close",
      nothing = "Nothing was found." },
    { copy = "복사", copied = "복사됨", pause = "일시 정지", play = "재생", close = "닫기",
      nothing = "검색 결과가 없다." },
  },
}

---@alias Locale table<string, any>
local english, korean = {}, {}
for key, translations in pairs(strings) do english[key], korean[key] = table.unpack(translations) end
return { english = english, korean = korean }
