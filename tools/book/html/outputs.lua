-- Converts a program's output to blocks. Its text tables become real ones, which a narrow screen can rearrange.

-- One terminal column: a character and any combining marks, whose first byte is CC or CD.
local character_pattern = ".[\x80-\xBF\xCC\xCD]*"

---@param line string
---@param rule string such as "---  -----"
---@return string[]? cells with their padding; nil if `line` has text outside the columns of `rule`
local function split_cells(line, rule)
  local cells, read_character = pandoc.List(), line:gmatch(character_pattern)
  for dashes, gap in rule:gmatch("(%-+)( *)") do
    cells:insert((dashes:gsub(".", function() return read_character() or "" end)))
    for _ = 1, #gap do read_character() end
  end
  local cell_text = table.concat(cells):gsub(" ", "")
  return cell_text ~= "" and cell_text == line:gsub(" ", "") and cells or nil
end

---@param rows string[][] the first has the headings
---@return pandoc.Table
local function make_table(rows)
  local body = rows:map(function(row)
    return row:map(function(cell) return { pandoc.Plain(cell:match("^ *(.-) *$")) } end)
  end)
  local headings = body:remove(1)
  local alignments = headings:map(function(_, column)
    return rows:find_if(function(row) return row[column]:find("^ +%S") end) and "AlignRight" or "AlignLeft"
  end)
  local widths = headings:map(function() return 0 end)
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, alignments, widths, headings, body))
end

---@param output string
---@return pandoc.Div
return function(output)
  local lines, blocks = pandoc.List(), pandoc.List()
  for line in (output .. "\n"):gmatch("(.-)\n") do lines:insert(line) end
  while #lines > 0 do
    local line, last_block = lines:remove(1), blocks[#blocks]
    local rule = lines[1] or ""
    if rule:find("^%-+  [- ]+$") and split_cells(line, rule) then
      lines[1] = line -- the headings replace the rule
      local rows = pandoc.List()
      while split_cells(lines[1] or "", rule) do rows:insert(split_cells(lines:remove(1), rule)) end
      blocks:insert(make_table(rows))
    elseif last_block and last_block.t == "CodeBlock" then
      last_block.text = last_block.text .. "\n" .. line
    else
      blocks:insert(pandoc.CodeBlock(line, { class = "text" }))
    end
  end
  return pandoc.Div(blocks, { class = "output" })
end
