# shellcheck shell=bash
# Completes cub3D's commands, flags and choices by reading its --help. Anything else is a file.

_cub3D() {
  local program=${1/#\~\//$HOME/} word=$2 previous=$3 help commands entry words=
  help=$("$program" --help 2>/dev/null) || return
  commands=$(sed -n '/^S[Uu][Bb][A-Za-z]*:/,/^$/s/^  \([^ ]*\).*/\1/p' <<<"$help")
  if ((COMP_CWORD > 1)) && grep -qxF -e "${COMP_WORDS[1]}" <<<"$commands"; then
    help=$("$program" "${COMP_WORDS[1]}" --help)
  fi

  entry=$(grep -F -e "  $previous :{" <<<"$help")
  if [[ $entry =~ \{([^}]*)\} ]]; then
    words=${BASH_REMATCH[1]}
  elif [[ $word == -* ]]; then
    words=$(sed -nE 's/^ +(-., *)?(-[^ ]*).*/\1\2/p' <<<"$help")
  elif ((COMP_CWORD == 1)); then
    words=$commands
  fi

  COMPREPLY=()
  while IFS= read -r entry; do COMPREPLY+=("$entry"); done < <(
    compgen -W "${words//,/ }" -- "$word"
    # The first word may be a map as well as a command.
    if ((COMP_CWORD == 1)); then compgen -f -- "$word"; fi
  )
  if ((COMP_CWORD == 1)); then compopt -o filenames 2>/dev/null; fi
  return 0
}

complete -o default -F _cub3D cub3D
