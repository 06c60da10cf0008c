local pins = { X = 10, F = 0, ["-"] = 0, ["⑤"] = 5, ["⑥"] = 6, ["⑦"] = 7, ["⑧"] = 8 }
for _, game in ipairs(arg) do
  local balls, at, score = {}, 1, 0
  for symbol in game:gsub(" ", ""):gmatch(utf8.charpattern) do
    balls[#balls + 1] = symbol == "/" and 10 - balls[#balls] or pins[symbol] or tonumber(symbol)
  end
  for _ = 1, 10 do
    local two = balls[at] + balls[at + 1]
    score = score + two + (two >= 10 and balls[at + 2] or 0)
    at = at + (balls[at] == 10 and 1 or 2)
  end
  print(score)
end
