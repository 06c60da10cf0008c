arguments.forEach((game, index) => {
  const balls = [];
  for (const symbol of game.replaceAll(' ', '')) {
    const count = '⑤⑥⑦⑧'.includes(symbol) ? '⑤⑥⑦⑧'.indexOf(symbol) + 5 : +symbol || 0;
    balls.push(symbol == 'X' ? 10 : symbol == '/' ? 10 - balls.at(-1) : count);
  }
  let score = 0;
  for (let frame = 0; frame < 10; frame++) {
    score += balls[0] + balls[1] + (balls[0] + balls[1] >= 10 ? balls[2] : 0);
    balls.splice(0, balls[0] == 10 ? 1 : 2);
  }
  // Each way to print. Node's own console would put the array in brackets.
  [() => print(score), () => write(score + '\n'), () => console.log([score])][index % 3]();
});
