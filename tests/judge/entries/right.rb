# encoding: utf-8
ARGV.each do |game|
  balls = []
  game.dup.force_encoding("UTF-8").delete(" ").tr("⑤⑥⑦⑧", "5678").each_char do |symbol|
    balls << (symbol == "X" ? 10 : symbol == "/" ? 10 - balls.last : symbol.to_i)
  end
  puts 10.times.sum {
    frame = balls.first(balls[0] + balls[1] >= 10 ? 3 : 2).sum
    balls.shift(balls[0] == 10 ? 1 : 2)
    frame
  }
end
