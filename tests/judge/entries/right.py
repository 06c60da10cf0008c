import sys

for game in sys.argv[1:]:
    balls = []
    for symbol in game.replace(" ", "").translate(str.maketrans("-F⑤⑥⑦⑧", "005678")):
        balls.append(10 if symbol == "X" else 10 - balls[-1] if symbol == "/" else int(symbol))
    score = 0
    for _ in range(10):
        score += sum(balls[: 3 if balls[0] + balls[1] >= 10 else 2])
        del balls[: 1 if balls[0] == 10 else 2]
    print(score)
