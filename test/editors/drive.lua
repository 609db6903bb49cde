-- Takes Neovim's own client through each feature, in a copy of project/.
local encoding = arg[1]
vim.lsp.config('sheen', { capabilities = { general = { positionEncodings = { encoding } } } })
local checks = 0

local function expect(what, actual, wanted)
  checks = checks + 1
  assert(vim.deep_equal(actual, wanted), ('%s: got %s, not %s'):format(what, vim.inspect(actual), vim.inspect(wanted)))
end

local function await(what, holds)
  expect(what, (vim.wait(20000, holds, 5)), true)
end

local function has(what, text, part)
  expect(what .. ' in ' .. text, text:find(part, 1, true) ~= nil, true)
end

local function open(path)
  vim.cmd.edit(vim.fn.fnameescape(path))
  await('a client for ' .. path, function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
  return vim.api.nvim_get_current_buf()
end

local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\C\\V' .. text, 'c') > 0, text)
end

local function ask(method, more)
  local parameters = vim.tbl_extend('force', vim.lsp.util.make_position_params(0, encoding), more or {})
  local reply = vim.lsp.get_clients()[1]:request_sync('textDocument/' .. method, parameters, 20000, vim.fn.bufnr())
  return reply.result, reply.err
end

local function field(items, key)
  return vim.tbl_map(function(item) return item[key] end, items)
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), '\n')
end

local function errors(buffer)
  return vim.diagnostic.get(buffer, { severity = vim.diagnostic.severity.ERROR })
end

-- Asks at the end of a new line, and takes the line away again.
local function while_typing(after, line, method)
  go_to(after)
  local row = vim.fn.line('.')
  vim.api.nvim_buf_set_lines(0, row, row, true, { line .. ' ' })
  vim.api.nvim_win_set_cursor(0, { row + 1, #line })
  local result = ask(method)
  vim.api.nvim_buf_set_lines(0, row, row + 1, true, {})
  return result
end

-- The library is saved as on Windows.
local saved = vim.tbl_map(function(line) return line .. '\r' end, vim.fn.readfile('lib/light.wesl'))
saved[1] = '\239\187\191' .. saved[1]
vim.fn.writefile(saved, 'lib/light.wesl')

local main = open('main.wesl')
expect('encoding', vim.lsp.get_clients()[1].offset_encoding, encoding)
await('an inactive branch', function() return #vim.diagnostic.get(main) > 0 end)
local dimmed = vim.diagnostic.get(main)
expect('dimming', { #dimmed, dimmed[1].lnum, dimmed[1]._tags }, { 1, 7, { unnecessary = true } })

go_to('TAPS *')
has('value', ask('hover').contents.value, '`8`')
has('comment', ask('hover').contents.value, 'Samples for each pixel.')
go_to('Light;')
has('layout', ask('hover').contents.value, '| 0 | 4 | 12 | `power: f32` |')
expect('symbols', field(ask('documentSymbol'), 'name'), { 'sun', 'main' })
expect('members', field(while_typing('let lit', 'let c = sun.', 'completion').items, 'label'), { 'power', 'colour' })
for _, case in ipairs({
  { 'let lit', 'let c = li', 'lit' },
  { 'let lit', 'let c = lit.', 'xyz' },
  { 'var<uniform>', '@', 'compute' },
  { 'import', 'import package::lib::', 'light' },
}) do
  expect(case[2], vim.list_contains(field(while_typing(case[1], case[2], 'completion').items, 'label'), case[3]), true)
end
local help = while_typing('let lit', 'shade(sun, ', 'signatureHelp')
expect('signature', { help.signatures[1].label, help.activeParameter }, { 'fn shade(light: Light, taps: u32) -> vec3f', 1 })

go_to('shade(sun, TAPS')
await('semantic tokens', function()
  return vim.deep_equal(field(vim.lsp.semantic_tokens.get_at_pos() or {}, 'type'), { 'function' })
end)
expect('references', #ask('references', { context = { includeDeclaration = true } }), 4)
local _, refusal = ask('rename', { newName = 'sun' })
has('a clash', refusal.message, "'sun' would")
vim.lsp.buf.definition()
await('definition', function() return vim.fn.expand('%:t') == 'light.wesl' end)
expect('its place', vim.api.nvim_win_get_cursor(0), { 6, 3 })

local library = open('lib/light.wesl')
await('inlay hints', function()
  return vim.deep_equal(field(field(vim.lsp.inlay_hint.get({ bufnr = library }), 'inlay_hint'), 'label'), { ': u32', '= 8' })
end)
vim.lsp.buf.rename('glow')
await('rename', function() return text_of(main):find('glow') ~= nil end)
has('rename', text_of(main), '{Light, glow, TAPS}')
has('rename', text_of(main), 'lit = glow(sun, TAPS * 2);\n  @if(SHADOWS) _ = glow(sun, 1);')
has('rename', text_of(library), 'fn glow(')

-- Nothing is saved, and nothing calls this function.
vim.api.nvim_buf_set_lines(library, -1, -1, true, { 'fn spare() { /* 😀 */ _ = TAPZ; }' })
-- The rename reaches the server one file at a time, so other errors may come and go first.
await('a diagnostic', function()
  return #errors() == 1 and vim.deep_equal(field(errors(library), 'code'), { 'undeclared' })
end)
expect('its place', { #errors(), errors(library)[1].lnum, errors(library)[1].col }, { 1, 8, 28 })
go_to('TAPZ')
vim.lsp.buf.code_action({ apply = true })
await('a quick fix', function() return #errors() == 0 end)
has('the fix', text_of(library), '/* 😀 */ _ = TAPS;')

-- This file means something only where it is included.
local common = open('kernels/common.wgsl')
go_to('TILE')
has('a macro', ask('hover').contents.value, '#define TILE 16u')
go_to('tile')
vim.lsp.buf.rename('cache')
await('rename through an include', function() return text_of(common):find('cache') ~= nil end)
has('the includer', text_of(open('kernels/blur.wgsl')), '{ cache[0] = 1; }')
ask('hover')
expect('errors', errors(), {})

local status
vim.lsp.get_clients()[1]._on_exit_cbs = { function(code) status = code end }
vim.lsp.get_clients()[1]:stop()
await('a clean exit', function() return status == 0 end)
io.stdout:write(('Neovim, %s: %d checks passed\n'):format(encoding, checks))
