-- On the site, fold each "Solution" or "Answer" section up to the next heading, as its cell metadata does in JupyterLab.
local folded = { Solution = true, Answer = true }

-- A cell that only leaves room for the reader's code is of no use on a web page.
function Div(div)
  local code = div.content[1]
  if div.classes:includes("cell") and code and code.t == "CodeBlock" and code.text == "# Try it here." then
    return {}
  end
end

function Pandoc(doc)
  local blocks = pandoc.Blocks({})
  local open = false
  for _, block in ipairs(doc.blocks) do
    if open and block.t == "Header" then
      blocks:insert(pandoc.RawBlock("html", "</details>"))
      open = false
    end
    local title = block.t == "Header" and block.level == 4 and pandoc.utils.stringify(block)
    if folded[title] then
      blocks:insert(pandoc.RawBlock("html", "<details><summary>" .. title .. "</summary>"))
      open = true
    else
      blocks:insert(block)
    end
  end
  if open then
    blocks:insert(pandoc.RawBlock("html", "</details>"))
  end
  doc.blocks = blocks
  return doc
end
