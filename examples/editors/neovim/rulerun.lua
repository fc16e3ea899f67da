-- rulerun's language server, for Neovim 0.11 or later. Copy this file to ~/.config/nvim/plugin/.
-- It runs beside any other server for YAML, and is silent in a file that has no `rulerun` key.

local program = "rulerun" -- or its full path, such as "/home/me/rulerun/.venv/bin/rulerun"

if vim.fn.executable(program) == 0 then
  vim.api.nvim_create_autocmd("FileType", {
    pattern = "yaml",
    callback = function()
      if vim.fn.search("^rulerun:", "cnw") > 0 then
        vim.notify("Could not find " .. program .. ". Give its full path in rulerun.lua.", vim.log.levels.WARN)
      end
    end,
  })
  return
end

vim.lsp.config("rulerun", {
  cmd = { program, "lsp" },
  filetypes = { "yaml" },
  -- One server for all folders, so that a house rule follows unsaved edits of its game wherever that is.
  root_dir = vim.fn.getcwd(),
  on_attach = function(client, buffer)
    -- Leave this out if a plug-in does your completion. Ctrl-X Ctrl-O asks for it anywhere.
    vim.lsp.completion.enable(true, client.id, buffer, { autotrigger = true })
    vim.bo[buffer].completeopt = "menuone,noselect,popup"
  end,
})
vim.lsp.enable("rulerun")
