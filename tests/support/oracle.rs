//! Bowling done the plain way, with vectors and look-ahead. It shares no code with the
//! product, so it is where expected values come from.

/// Splits balls into frames, the last of which may be incomplete. `None` if they break a rule.
pub fn frames(balls: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut frames: Vec<Vec<u8>> = Vec::new();
    let mut rest = balls;
    while !rest.is_empty() {
        let length = match frames.len() {
            9 => rest.len(),
            _ if rest[0] == 10 => 1,
            _ => rest.len().min(2),
        };
        let (frame, later) = rest.split_at(length);
        let legal = frame.iter().all(|&pins| pins <= 10)
            && match *frame {
                [_] | [10, _] | [10, 10, _] => true,
                [a, b] | [10, a, b] => a + b <= 10,
                [a, b, _] => a + b == 10,
                _ => false,
            };
        if !legal {
            return None;
        }
        frames.push(frame.to_vec());
        rest = later;
    }
    Some(frames)
}

/// The running totals of the frames whose balls, bonus balls included, have all been thrown.
pub fn totals(balls: &[u8]) -> Vec<u16> {
    let mut totals = Vec::new();
    let (mut at, mut total) = (0, 0);
    while totals.len() < 10 && at + 2 <= balls.len() {
        let counted = if balls[at] + balls[at + 1] >= 10 { 3 } else { 2 };
        let Some(window) = balls.get(at..at + counted) else {
            break;
        };
        total += window.iter().map(|&pins| u16::from(pins)).sum::<u16>();
        totals.push(total);
        at += if balls[at] == 10 { 1 } else { 2 };
    }
    totals
}

/// The score of a legal, finished game.
pub fn score(balls: &[u8]) -> Option<u16> {
    frames(balls)?;
    totals(balls).get(9).copied()
}

/// Every count that may legally be thrown next.
pub fn next_balls(balls: &[u8]) -> Vec<u8> {
    (0..=10).filter(|&pins| frames(&[balls, &[pins]].concat()).is_some()).collect()
}

/// Calls `visit` with every finished game that begins with `balls`.
pub fn for_each_ending(balls: &[u8], visit: &mut impl FnMut(&[u8])) {
    if totals(balls).len() == 10 {
        return visit(balls);
    }
    for pins in next_balls(balls) {
        for_each_ending(&[balls, &[pins]].concat(), visit);
    }
}

/// The marks of each frame, such as `X`, `7/` and `-8`.
pub fn marks(balls: &[u8]) -> Vec<String> {
    let mark_frame = |frame: &Vec<u8>| {
        let mut first_ball = None;
        let mut text = String::new();
        for &pins in frame {
            text.push(match (first_ball, pins) {
                (Some(first), _) if first + pins == 10 => '/',
                (_, 10) => 'X',
                (_, 0) => '-',
                _ => char::from(b'0' + pins),
            });
            first_ball = (first_ball.is_none() && pins < 10).then_some(pins);
        }
        text
    };
    frames(balls).expect("legal balls").iter().map(mark_frame).collect()
}

/// A finished game in the hole's notation, without fouls or splits.
pub fn write_hole(balls: &[u8]) -> String {
    let marks = marks(balls);
    let early: String = marks[..9].iter().map(|frame| format!("{frame:>2} ")).collect();
    format!("{early}{:<3}", marks[9])
}

/// The balls of a legal, finished game in exactly the hole's notation.
pub fn read_hole(text: &[u8]) -> Option<Vec<u8>> {
    let mut plain = String::new();
    for (column, symbol) in str::from_utf8(text).ok()?.chars().enumerate() {
        plain.push(match "⑤⑥⑦⑧".chars().position(|split| split == symbol) {
            Some(index) if column % 3 == 0 => char::from(b'5' + index as u8),
            _ if symbol == 'F' => '-',
            _ => symbol,
        });
    }
    let mut balls: Vec<u8> = Vec::new();
    for symbol in plain.chars().filter(|&symbol| symbol != ' ') {
        balls.push(match symbol {
            'X' => 10,
            '/' => 10 - balls.last()?,
            '-' => 0,
            _ => symbol.to_digit(10)? as u8,
        });
    }
    score(&balls)?;
    (write_hole(&balls) == plain).then_some(balls)
}

/// The score of a legal, finished game in exactly the hole's notation.
pub fn score_hole(text: &[u8]) -> Option<u16> {
    score(&read_hole(text)?)
}

/// The best score still possible. It tries each next ball, and then always takes the most pins.
pub fn max_score(balls: &[u8]) -> u16 {
    let finish = |first| {
        let mut game = [balls, &[first]].concat();
        while let Some(most) = next_balls(&game).pop() {
            game.push(most);
        }
        score(&game)
    };
    next_balls(balls).into_iter().map(finish).fold(score(balls), Option::max).expect("legal balls")
}

/// The score if every ball to come misses.
pub fn min_score(balls: &[u8]) -> u16 {
    (0..=20).find_map(|misses| score(&[balls, &vec![0; misses]].concat())).expect("legal balls")
}
