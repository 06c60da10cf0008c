//! Current-frame scoring done the plain way. Like `oracle`, it shares no code with the product.

/// Splits balls into frames, the last of which may be incomplete. `None` if they break a rule.
pub fn frames(balls: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut frames: Vec<Vec<u8>> = Vec::new();
    for &pins in balls {
        match frames.last_mut() {
            Some(frame) if frame.len() == 1 && frame[0] < 10 => frame.push(pins),
            _ => frames.push(vec![pins]),
        }
    }
    let fits = |frame: &Vec<u8>| frame.iter().sum::<u8>() <= 10;
    (frames.len() <= 10 && frames.iter().all(fits)).then_some(frames)
}

/// The running totals of the frames that are finished.
pub fn totals(balls: &[u8]) -> Vec<u16> {
    let mut total = 0;
    let add = |frame: Vec<u8>| {
        total += u16::from(match frame[..] {
            [10] => 30,
            [first, second] if first + second == 10 => 10 + first,
            [first, second] => first + second,
            _ => return None,
        });
        Some(total)
    };
    frames(balls).expect("legal balls").into_iter().map_while(add).collect()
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
    if score(balls).is_some() {
        return visit(balls);
    }
    for pins in next_balls(balls) {
        for_each_ending(&[balls, &[pins]].concat(), visit);
    }
}

/// The balls of a finished traditional game, less its fill balls.
pub fn without_fill_balls(balls: &[u8]) -> Vec<u8> {
    let length = (0..=balls.len()).find(|&length| score(&balls[..length]).is_some());
    balls[..length.expect("a finished game")].to_vec()
}
