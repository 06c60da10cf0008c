#compdef tenpin
# Written by `make share`: edit share/generate or the table of options.

local -a commands=(${(M)words[2,CURRENT-1]:#(card|stats|trend|play|sim|solve|help)})

case $commands[1] in
help)
    _arguments -S \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(help)' \
        ':argument:((card\:"draw score sheets" stats\:"sum up each bowler'\''s games" trend\:"show whether each bowler is improving" play\:"keep score as a game is bowled" sim\:"simulate games" solve\:"give the odds of a score or a win, and solve puzzles" help\:"explain a command"))' \
        '*: :_guard "^-*" argument'
    ;;
solve)
    _arguments -S \
        '--games=[how many games in a row (1)]:N: ' \
        '--from=[the game so far]:GAME: ' \
        '(--like)--average=[the bowler'\''s mean score, from 60 to 260 (150)]:N: ' \
        '(--average)--like=[take the skill from the games in FILE]:FILE:_files' \
        '--against=[the opponent'\''s game so far (a new one)]:GAME: ' \
        '--against-average=[the opponent'\''s mean score (the same)]:N: ' \
        '--strikes=[count only games with this many strikes]:N|A-B: ' \
        '--spares=[count only games with this many spares]:N|A-B: ' \
        '--exactly[make min-pins take no higher score]' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '*--column=[give a column its ROLE\: name, score or date]:ROLE=TITLE: ' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--dates=[the order in 1/5/2026 or 26-01-05]:WORD:(dmy mdy ymd)' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--strict[refuse a game that is in doubt]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(solve)' \
        ':argument:((chance\:"a bowler'\''s chance of SCORE or more" win\:"a bowler'\''s chances against another" need\:"what it takes to reach SCORE" summary\:"a histogram of all games, or a forecast" count\:"how many games have SCORE, or each score" min-pins\:"the fewest pins that score at least SCORE" max-gap\:"the widest gap between two scores at equal pins" range\:"the lowest and highest score with PINS" game\:"a game with SCORE"))' \
        '*: :_guard "^-*" argument'
    ;;
sim)
    _arguments -S \
        '--games=[how many games in a row (1)]:N: ' \
        '--seed=[repeat a run]:N: ' \
        '(--like)--average=[the bowler'\''s mean score, from 60 to 260 (150)]:N: ' \
        '(--average)--like=[take the skill from the games in FILE]:FILE:_files' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--json)--plain[print plain games, not cards]' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '*--column=[give a column its ROLE\: name, score or date]:ROLE=TITLE: ' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--dates=[the order in 1/5/2026 or 26-01-05]:WORD:(dmy mdy ymd)' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--strict[refuse a game that is in doubt]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(sim)'
    ;;
play)
    _arguments -S \
        '--save=[keep the games in FILE, and resume an unfinished one]:FILE:_files' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(play)' \
        '*: :_guard "^-*" argument'
    ;;
trend)
    _arguments -S \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '*--column=[give a column its ROLE\: name, score or date]:ROLE=TITLE: ' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--dates=[the order in 1/5/2026 or 26-01-05]:WORD:(dmy mdy ymd)' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--strict[refuse a game that is in doubt]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(trend)' \
        '*:file:_files'
    ;;
stats)
    _arguments -S \
        '--by=[group by these, as in team,month or year (bowler)]:COLUMNS: ' \
        '--sort=[order by]:WORD:(average high total games group)' \
        '--handicap=[add a handicap, such as 90\:220]:PERCENT\:BASE: ' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--plain --csv)--json[print JSON lines]' \
        '(--json)--csv[print CSV with a header]' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '*--column=[give a column its ROLE\: name, score or date]:ROLE=TITLE: ' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--dates=[the order in 1/5/2026 or 26-01-05]:WORD:(dmy mdy ymd)' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--strict[refuse a game that is in doubt]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(stats)' \
        '*:file:_files'
    ;;
card)
    _arguments -S \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '*--column=[give a column its ROLE\: name, score or date]:ROLE=TITLE: ' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--dates=[the order in 1/5/2026 or 26-01-05]:WORD:(dmy mdy ymd)' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--strict[refuse a game that is in doubt]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        ':command:(card)' \
        '*:file:_files'
    ;;
*)
    _arguments -S \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '(--plain --csv)--json[print JSON lines]' \
        '(--json)--csv[print CSV with a header]' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '*--column=[give a column its ROLE\: name, score or date]:ROLE=TITLE: ' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--dates=[the order in 1/5/2026 or 26-01-05]:WORD:(dmy mdy ymd)' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--strict[refuse a game that is in doubt]' \
        '--engine=[the kernel to use]:WORD:(auto rust asm avx2)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '!--games=: : ' \
        '!--seed=: : ' \
        '!--from=: : ' \
        '!--average=: : ' \
        '!--like=: : ' \
        '!--against=: : ' \
        '!--against-average=: : ' \
        '!--strikes=: : ' \
        '!--spares=: : ' \
        '!--by=: : ' \
        '!--sort=: : ' \
        '!--handicap=: : ' \
        '!--save=: : ' \
        '!--color=: : ' \
        ':argument:((card\:"draw score sheets" stats\:"sum up each bowler'\''s games" trend\:"show whether each bowler is improving" play\:"keep score as a game is bowled" sim\:"simulate games" solve\:"give the odds of a score or a win, and solve puzzles" help\:"explain a command"))' \
        '*: :_guard "^-*" argument'
    ;;
esac
