#!/usr/bin/env bash
# Bash completion. Commands, options and stock scenarios come from the program's own help, and
# anything else is a file.
_daybreak() {
    local typed=${COMP_WORDS[COMP_CWORD]} words
    if [ "$COMP_CWORD" = 1 ]; then
        words=$("$1" --help | awk '/^  [a-z]+  / {print $1}')
    elif [[ $typed == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
    elif [ "${COMP_WORDS[1]}" = settings ]; then
        words=$("$1" settings | awk '/^  / {print $1}')
    else
        words=$("$1" --help | sed -n 's/^Stock scenarios://p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _daybreak daybreak
