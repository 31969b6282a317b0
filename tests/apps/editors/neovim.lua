-- Edits a card as an author would. Neovim counts bytes, so its columns prove the server's UTF-16.

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "gave up waiting for " .. what)
end

local function line(number)
  return vim.fn.getline(number)
end

local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(text) > 0, text .. " is not in the buffer")
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "x", false)
end

local function ask(method)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)))
  return reply.result
end

local function mend_the_faction()
  await("the error", function()
    return #vim.diagnostic.get(0) == 1
  end)
  local mistake = vim.diagnostic.get(0)[1]
  assert(line(1):sub(mistake.col + 1, mistake.end_col) == "nbm", "the error is misplaced")

  go_to("m, cost")
  local offer = vim.tbl_filter(function(item)
    return item.label == "nbn"
  end, ask("completion"))[1]
  vim.lsp.util.apply_text_edits({ offer.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
  assert(line(1):find("faction: nbnm,", 1, true), "the completion is misplaced: " .. line(1))
  go_to("m, cost")
  press("x")
  await("the error to clear", function()
    return #vim.diagnostic.get(0) == 0
  end)
end

local function follow(word, file, declaration)
  local card = vim.api.nvim_get_current_buf()
  go_to(word)
  press("gd")
  await(file, function()
    return vim.fn.expand("%:t") == file
  end)
  assert(line("."):find(declaration, 1, true), "gd led to: " .. line("."))
  vim.api.nvim_set_current_buf(card)
end

local function edit()
  vim.cmd("edit né\\ set/cafe.card")
  mend_the_faction()
  go_to("Caf")
  assert(ask("hover").contents.value:find("ain 7"), "the hover lacks the card's text")
  follow("tip", "words.card", "define tip")
  follow("sabotage", "piles.card", "define sabotage")
  vim.cmd("IcewrightFormat")
  await("the layout", function()
    return line(2) == "  faction: nbn, cost: 0" and line(3) == "  play { tip; sabotage(1) }"
  end)
end

local passed, problem = pcall(edit)
io.stderr:write(passed and "all is well" or problem, "\n")
vim.cmd(passed and "qall!" or "cquit")
