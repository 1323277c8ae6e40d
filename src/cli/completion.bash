# shellcheck shell=bash
# Completion for cluecore. It reads the program's own help, so the two cannot drift apart.

# Each option of a command on one line.
_cluecore_options() {
    "$1" "$2" --help 2>/dev/null |
        awk '/^Options:/ { on = 1; next } on { printf "%s%s", (/^  -/ ? "\n" : ""), $0 } END { print "" }' |
        sed -E 's/ +/ /g; s/^ //'
}

_cluecore() {
    local program=$1 current=$2 previous=$3 words option
    if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
        words=$("$program" --help | awk '/^Commands:/ { on = 1; next } !NF { on = 0 } on { print $1 }')
        words+=' --help --version'
    elif [[ $current == -* ]]; then
        words=$(_cluecore_options "$program" "${COMP_WORDS[1]}" | sed -nE 's/^(-., )?(--[a-z-]+).*/\2/p')
    elif [[ $previous == --* ]]; then
        # The choices follow the last colon. Without any, the shell completes a file's name.
        option=$(_cluecore_options "$program" "${COMP_WORDS[1]}" |
            awk -v name="$previous" '$1 == name || $2 == name' | sed -E 's/ \([^)]*\)//g')
        [[ $option == *': '*,* ]] && words=$(sed -E 's/.*: //; s/:COMMAND/:/; s/,//g' <<<"$option")
        [[ $option == "$previous on|off "* ]] && words='on off'
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}

complete -o default -F _cluecore cluecore
