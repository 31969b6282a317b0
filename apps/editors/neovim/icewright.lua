-- Icewright for Neovim 0.7 and later. Copy this file to ~/.config/nvim/plugin/.
-- It runs `icewright` from the PATH, or the program that vim.g.icewright_path names.

local group = vim.api.nvim_create_augroup("icewright", {})

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  group = group,
  pattern = "*.card",
  command = "setlocal filetype=icewright",
})

-- One server looks after every buffer, and finds each file's set by itself.
local client

local function attach(buffer)
  local config = { name = "icewright", cmd = { vim.g.icewright_path or "icewright", "lsp" } }
  if vim.lsp.start then
    vim.lsp.start(config, {
      bufnr = buffer,
      reuse_client = function(running)
        return running.name == config.name
      end,
    })
    return
  end
  if not (client and vim.lsp.get_client_by_id(client)) then
    client = vim.lsp.start_client(config)
  end
  if client then
    vim.lsp.buf_attach_client(buffer, client)
  end
end

vim.api.nvim_create_autocmd("FileType", {
  group = group,
  pattern = "icewright",
  callback = function(event)
    vim.bo.commentstring = "// %s"
    vim.bo.expandtab = true
    vim.bo.shiftwidth = 2
    vim.bo.omnifunc = "v:lua.vim.lsp.omnifunc"
    vim.keymap.set("n", "K", vim.lsp.buf.hover, { buffer = event.buf })
    vim.keymap.set("n", "gd", vim.lsp.buf.definition, { buffer = event.buf })
    vim.api.nvim_buf_create_user_command(event.buf, "IcewrightFormat", function()
      (vim.lsp.buf.format or vim.lsp.buf.formatting_sync)()
    end, {})
    attach(event.buf)
  end,
})
