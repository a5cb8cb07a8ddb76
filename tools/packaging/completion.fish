# Completes cub3D's commands, flags and choices by reading its --help. Anything else is a file.

function __cub3D_help
    set -l words (commandline -opc)
    set -l program (string replace -r '^~/' $HOME/ -- $words[1])
    set -l help ($program --help 2>/dev/null)
    if set -q words[2]; and contains -- $words[2] (string replace -rf '^  ([a-z]+)  .*' '$1' -- $help)
        set help ($program $words[2] --help)
    end
    printf '%s\n' $help
end

function __cub3D_choices
    set -l flag (string escape --style=regex -- (commandline -opc)[-1])
    __cub3D_help | string replace -rf -- "^  $flag :\{(.*?)\}.*" '$1' | string split ,
end

function __cub3D_words
    if string match -q -- '-*' (commandline -ct)
        __cub3D_help | string replace -rf -- '^ +((?:-.,)?) *(-\S+).*' '$1$2' | string split ,
    else if test (count (commandline -opc)) = 1
        __cub3D_help | string replace -rf '^  ([a-z]+)  +' '$1\t'
    end
end

complete -c cub3D -a '(__cub3D_words)'
complete -c cub3D -f -n 'count (__cub3D_choices) >/dev/null' -a '(__cub3D_choices)'
