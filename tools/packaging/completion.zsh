#compdef cub3D
# Completes cub3D's commands, flags and choices by reading its --help. Anything else is a file.

local program=${(Q)words[1]/#\~\//$HOME/} help choices
local -a commands flags
help=$($program --help 2>/dev/null)
commands=(${(f)"$(sed -n '/^S[Uu][Bb][A-Za-z]*:/,/^$/s/^  \([^ ]*\) */\1:/p' <<<$help)"})
if ((CURRENT > 2)) && [[ -n ${commands[(r)${(b)words[2]}:*]} ]]; then
  help=$($program $words[2] --help)
fi

choices=$(grep -F -e "  $words[CURRENT-1] :{" <<<$help)
if [[ -n $choices ]]; then
  compadd -- ${(s:,:)${${choices#*\{}%%\}*}}
elif [[ $PREFIX == -* ]]; then
  flags=(${(f)"$(sed -nE 's/^ +(-., *)?(-[^ ]*).*/\1\2/p' <<<$help | tr -d ' ' | tr , '\n')"})
  compadd -a flags
else
  ((CURRENT > 2)) || _describe command commands
  _files
fi
