-- Concatenates the pages, with each page's answers at its end, and prints the result with Chromium.

local site = require("site")

---@param html_path string
---@param anchor string
---@return string id in the concatenated page. A PDF name may have 127 bytes, which a Korean heading would exceed.
local function make_id(html_path, anchor)
  return "at" .. pandoc.utils.sha1(html_path .. "#" .. anchor):sub(1, 16)
end

---@param html string
---@param locale Locale
---@return string html
local function move_answers_to_end(html, locale)
  local answers = pandoc.List()
  html = html:gsub("<details[^>]*>%s*<summary>" .. locale.answer .. ".-</summary>(.-)</details>", function(answer)
    answers:insert("<li>" .. answer .. "</li>")
    local letter = string.char(("A"):byte() + #answers - 1) -- a number could differ from its question's
    return '<div class="see-answer">' .. locale.see_answer:format(letter) .. "</div>"
  end)
  if #answers == 0 then return html end
  return ('%s<h2>%s</h2><ol type="A">%s</ol>'):format(html, locale.answers, table.concat(answers))
end

---@param file string a GIF
---@return string image
local function extract_last_frame(file)
  return pandoc.pipe("gifsicle", { "--no-warnings", "--colors=255", "--unoptimize", file, "#-1" }, "")
end

---@param page Page
---@param is_printed table<string, boolean> by html_path
---@return string html whose ids and URLs are valid in the concatenated page
local function prepare_page(page, is_printed)
  local base = page.html_path
  local html = move_answers_to_end(site.embed_animations(page, page.html, extract_last_frame), page.text_locale)
    :gsub("<details", "%0 open")
    :gsub('(<h%d id=")([^"]*)', function(prefix, anchor) return prefix .. make_id(base, anchor) end)
    :gsub('(<img[^>]- src=")([^":]*")', function(prefix, url) return prefix .. site.resolve_url(base, url) end)
    :gsub('<a href="([^"#:]*)#?([^":]*)".->(.-)</a>', function(path, anchor, text)
      local target = path == "" and base or site.resolve_url(base, path)
      return is_printed[target] and ('<a href="#%s">%s</a>'):format(make_id(target, anchor), text) or text
    end)
  return ('<div id="%s" class="page" lang="%s">%s</div>'):format(make_id(base, ""), page.text_locale.language, html)
end

---@param pages Page[]
---@param locale Locale
return function(pages, locale)
  local is_printed = {}
  for _, page in ipairs(pages) do is_printed[page.html_path] = true end
  local body = table.concat(pages:map(function(page) return prepare_page(page, is_printed) end))
  local pdf, html = site.output_directory .. "/book" .. locale.suffix .. ".pdf", site.output_directory .. "/print.html"

  ---@param destinations string the output of pdfinfo -dests, which gives each link target's page number
  local function print_pdf(destinations)
    local contents = pages:map(function(page)
      local id = make_id(page.html_path, "")
      return { title = page.title, id = id, page_number = destinations:match('(%d+) %b[] "' .. id .. '"') or "",
        is_indented = page.is_indented, starts_reference = page.starts_reference }
    end)
    local variables = { title = pages[1].title, contents = contents, locale = locale }
    site.write_file("print.html", site.fill_template("print.html", body, variables))
    pandoc.system.with_temporary_directory("book", function(profile_directory)
      local flags = pandoc.List({ "--headless", "--disable-gpu", "--disable-background-networking", "--log-level=3",
        "--no-pdf-header-footer", "--generate-pdf-document-outline", "--user-data-dir=" .. profile_directory,
        "--print-to-pdf=" .. pdf, html })
      if pandoc.pipe("id", { "-u" }, "") == "0\n" then flags:insert(1, "--no-sandbox") end -- required for root
      pandoc.pipe("chromium", flags, "")
    end)
  end
  -- The first pass finds the page numbers for the table of contents.
  print_pdf("")
  print_pdf(pandoc.pipe("pdfinfo", { "-dests", pdf }, ""))
  os.remove(html)
end
