-- Whispers a report to the server, which adds character, place, target and quests, and files it.
-- The 1.12 client runs Lua 5.0, and passes a script's arguments in the globals `this` and `arg1`.

-- No character's name holds a digit. It is also the version of the format.
local SENTINEL = "BugReport1"
-- A whisper holds 255 bytes. The rest is for the numbering, and for what the client adds to a drunk's words.
local PART_BYTES = 200
local MAX_LETTERS = 500
local MAX_TEXT_BYTES = 1500
local MAX_ERROR_BYTES = 200
local PAUSE_SECONDS = 10

local sentAt
local lastError = ""

local function say(text)
  DEFAULT_CHAT_FRAME:AddMessage("BugReport: " .. text, 1, 0.7, 0.25)
end

-- As much of its start as fits, without splitting a character of UTF-8.
local function head(text, bytes)
  while bytes > 1 and string.find(string.sub(text, bytes + 1, bytes + 1), "[\128-\191]") do
    bytes = bytes - 1
  end
  return string.sub(text, 1, bytes)
end

-- Chat refuses bars and control characters, and a semicolon ends a field.
local function escaped(text)
  return (string.gsub(text, "[%%;|%z\1-\31\127]", function(character)
    return string.format("%%%02X", string.byte(character))
  end))
end

local function partsOf(report)
  local parts = {}
  while report ~= "" do
    local part = head(report, PART_BYTES)
    table.insert(parts, part)
    report = string.sub(report, string.len(part) + 1)
  end
  return parts
end

-- Whether it was sent. The server says in chat what became of it.
local function send(text)
  if string.len(text) > MAX_TEXT_BYTES then
    say("That is too long. Please shorten it.")
    return false
  end
  if sentAt and GetTime() - sentAt < PAUSE_SECONDS then
    say("You have just sent one. Wait a few seconds.")
    return false
  end
  local version, build = GetBuildInfo()
  local _, _, latency = GetNetStats()
  local client = string.format("%s (%s) %s, %d fps, %d ms", version, build, GetLocale(), GetFramerate(), latency)
  local parts = partsOf(escaped(client) .. ";" .. escaped(lastError) .. ";" .. escaped(text))
  for number, part in ipairs(parts) do
    SendChatMessage(number .. "/" .. table.getn(parts) .. ":" .. part .. ":", "WHISPER", nil, SENTINEL)
  end
  sentAt, lastError = GetTime(), ""
  return true
end

-- The last error of any add-on goes along with the next report, and is still shown as before.
local showError = geterrorhandler and geterrorhandler() or _ERRORMESSAGE
seterrorhandler(function(message)
  lastError = head(tostring(message), MAX_ERROR_BYTES)
  return showError(message)
end)

local function newButton(name, parent, label, width)
  local button = CreateFrame("Button", name, parent, "UIPanelButtonTemplate")
  button:SetWidth(width)
  button:SetHeight(22)
  button:SetText(label)
  return button
end

local window = CreateFrame("Frame", "BugReportWindow", UIParent)
window:Hide()
window:SetWidth(420)
window:SetHeight(240)
window:SetPoint("CENTER", UIParent, "CENTER", 0, 80)
window:SetFrameStrata("DIALOG")
window:EnableMouse(true)
window:SetBackdrop({
  bgFile = "Interface\\Tooltips\\UI-Tooltip-Background",
  edgeFile = "Interface\\Tooltips\\UI-Tooltip-Border",
  edgeSize = 16,
  insets = { left = 4, right = 4, top = 4, bottom = 4 },
})
window:SetBackdropColor(0, 0, 0, 0.9)
table.insert(UISpecialFrames, "BugReportWindow")

local prompt = window:CreateFontString(nil, "OVERLAY", "GameFontNormal")
prompt:SetPoint("TOPLEFT", window, "TOPLEFT", 16, -14)
prompt:SetText("What went wrong? Target it, if you can.")

local words = CreateFrame("EditBox", "BugReportWords", window)
words:SetPoint("TOPLEFT", window, "TOPLEFT", 16, -38)
words:SetPoint("BOTTOMRIGHT", window, "BOTTOMRIGHT", -16, 42)
words:SetFontObject(ChatFontNormal)
words:SetMultiLine(true)
words:SetMaxLetters(MAX_LETTERS)
words:SetScript("OnEscapePressed", function() window:Hide() end)

local cancel = newButton("BugReportCancel", window, "Cancel", 90)
cancel:SetPoint("BOTTOMRIGHT", window, "BOTTOMRIGHT", -12, 12)
cancel:SetScript("OnClick", function() window:Hide() end)

local submit = newButton("BugReportSend", window, "Send", 90)
submit:SetPoint("RIGHT", cancel, "LEFT", -6, 0)
submit:SetScript("OnClick", function()
  if send(words:GetText()) then
    words:SetText("")
    window:Hide()
  end
end)

local function open()
  window:Show()
  words:SetFocus()
end

local button = newButton("BugReportButton", UIParent, "Bug", 48)
button:SetPoint("TOP", Minimap, "BOTTOM", 0, -18)
button:RegisterForClicks("LeftButtonUp", "RightButtonUp")
button:SetScript("OnClick", function()
  if arg1 == "RightButton" then open() else send("") end
end)
button:SetScript("OnEnter", function()
  GameTooltip:SetOwner(this, "ANCHOR_LEFT")
  GameTooltip:SetText("Report a bug")
  GameTooltip:AddLine("Click: send your place, target and quests now.", 1, 1, 1)
  GameTooltip:AddLine("Right-click: add a few words first.", 1, 1, 1)
  GameTooltip:Show()
end)
button:SetScript("OnLeave", function() GameTooltip:Hide() end)

SLASH_BUGREPORT1 = "/bugreport"
SLASH_BUGREPORT2 = "/br"
SlashCmdList["BUGREPORT"] = function(text)
  if string.find(text or "", "%S") then send(text) else open() end
end
