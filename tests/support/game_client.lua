-- A stand-in for the 1.12 client: Lua 5.0's library, and no more of the game's API than an add-on of ours calls.
-- Run it with an add-on's file as its argument, and what the player does on stdin. Each whisper, chat line and
-- error is printed as a line: its kind, a tab, and its text.
local function report(kind, text) io.write(kind, "\t", text, "\n") end
local function only(from, names)
  local kept = {}
  for name in names:gmatch("%S+") do kept[name] = from[name] end
  return kept
end
local function strict(table, what)
  return setmetatable(table, { __index = function(_, key) error(what .. " has no " .. tostring(key), 2) end })
end

local game = only(_G, "assert error ipairs next pairs pcall tonumber tostring type unpack")
game.string = strict(only(string, "byte char find format gfind gsub len lower rep sub upper"), "Lua 5.0's string")
game.table = strict(only(table, "concat foreach getn insert remove sort"), "Lua 5.0's table")
game.math = strict(only(math, "abs ceil floor max min mod"), "Lua 5.0's math")

local REGION = "SetPoint SetWidth SetHeight "
local FRAME = REGION .. "SetFrameStrata EnableMouse SetBackdrop SetBackdropColor "
local UNSEEN = {
  FontString = REGION,
  Frame = FRAME,
  Button = FRAME .. "RegisterForClicks",
  EditBox = FRAME .. "SetFontObject SetMultiLine SetMaxLetters SetFocus",
  GameTooltip = "SetOwner AddLine",
}
local findAll = string.gmatch

function game.CreateFrame(kind, name)
  local frame = { scripts = {}, text = "", isShown = true }
  for method in findAll(UNSEEN[kind], "%S+") do frame[method] = function() end end
  function frame:Show() self.isShown = true end
  function frame:Hide() self.isShown = false end
  function frame:SetText(text) self.text = text end
  function frame:GetText() return self.text end
  function frame:SetScript(event, script) self.scripts[event] = script end
  function frame:CreateFontString() return game.CreateFrame("FontString") end
  if name then game[name] = frame end
  return strict(frame, "A " .. kind)
end

local now, errorHandler = 1000, function(message) report("error", message) end
game.CreateFrame("Frame", "UIParent")
game.CreateFrame("Frame", "Minimap")
game.CreateFrame("GameTooltip", "GameTooltip")
game.ChatFontNormal, game.UISpecialFrames, game.SlashCmdList = {}, {}, {}
game.DEFAULT_CHAT_FRAME = { AddMessage = function(_, text) report("chat", text) end }
function game.GetTime() return now end
function game.GetBuildInfo() return "1.12.1", "5875", "Sep 19 2006" end
function game.GetLocale() return "enUS" end
function game.GetFramerate() return 59.7 end
function game.GetNetStats() return 0.5, 0.1, 42 end
function game.geterrorhandler() return errorHandler end
function game.seterrorhandler(handler) errorHandler = handler end
function game.SendChatMessage(text, kind, language, to)
  assert(kind == "WHISPER" and language == nil and #text <= 255, "That is no whisper")
  assert(not string.find(text, "[|%c]"), "Invalid escape code in chat message")
  report(to, text)
end

-- A script gets no arguments, but globals.
function fire(name, event, arg1)
  game.this, game.arg1 = game[name], arg1
  game[name].scripts[event]()
end
function slash(command, text)
  for key, handler in pairs(game.SlashCmdList) do
    for number = 1, 9 do
      if rawget(game, "SLASH_" .. key .. number) == command then return handler(text) end
    end
  end
  error("There is no command " .. command)
end
function write(name, text) game[name].text = text end
function look(name) report("shown", tostring(game[name].isShown) .. " " .. game[name].text) end
function wait(seconds) now = now + seconds end
function fail(message) errorHandler(message) end

-- In Lua 5.0 a string has no methods.
debug.setmetatable("", nil)
setfenv(assert(loadfile(arg[1])), strict(game, "The game"))()
assert(loadstring(io.read("*a")))()
