//! The completion for bash. It does not need the bash-completion package.

use crate::shared::{fill, first_operands, options_of, options_with_values, takes_files};
use crate::table::{COMMANDS, CommandRow, FLAGS, FlagRow, Value};

const TEMPLATE: &str = r#"# @NOTICE@

_tenpin() {
    local word command first files options pending='' operands=() offers=''
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $pending ]]; then
            # The = of --name=value comes as a word of its own.
            [[ $word == = ]] || pending=''
            continue
        fi
        case $word in
        --) return ;;
        @OPTIONS_WITH_VALUES@) pending=$word ;;
        -*) ;;
        *) operands+=("$word") ;;
        esac
    done

    case ${operands[0]-} in
@COMMANDS@
    esac

    case $pending in
@VALUES@
    '')
        if [[ $2 == -* ]]; then
            offers=$options
        elif [[ ${operands[*]-} == "$command" ]]; then
            offers=$first
        fi
        # Where no word fits, the shell offers files.
        [[ $2 == -* || -z $files ]] || compopt -o default
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$2")
}

complete -F _tenpin tenpin
"#;

pub fn script() -> String {
    fill(
        TEMPLATE,
        &[
            ("OPTIONS_WITH_VALUES", options_with_values().join(" | ")),
            // Scoring's pattern matches anything, so it comes last.
            ("COMMANDS", COMMANDS.iter().rev().map(command_case).collect()),
            ("VALUES", FLAGS.iter().filter_map(value_case).collect()),
        ],
    )
}

fn command_case(row: &CommandRow) -> String {
    let pattern = if row.name.is_empty() { "*" } else { row.name };
    let options: Vec<_> = options_of(row.command).map(|row| format!("--{}", row.name)).collect();
    let first: Vec<_> = first_operands(row.command).into_iter().map(|(word, _)| word).collect();
    let (name, options, first) = (row.name, options.join(" "), first.join(" "));
    let files = if takes_files(row) { "yes" } else { "" };
    format!(
        "    {pattern})
        command='{name}' first='{first}' files='{files}'
        options='{options}'
        ;;\n"
    )
}

fn value_case(row: &FlagRow) -> Option<String> {
    let action = match row.value {
        Value::Path => "compopt -o default".into(),
        Value::Choice(words) => format!("offers='{words}'"),
        _ => return None,
    };
    Some(format!("    --{}) {action} ;;\n", row.name))
}
