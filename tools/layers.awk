# Checks that the #include lines of the C files given point one way.

BEGIN {
    # Each layer may use those before it. "mobwright" is the public API, and the only part of the
    # engine that the tools, from "tools/os" on, may use. script/script.h declares the whole of its
    # layer, and so comes first in it.
    count = split("mobwright os base world physics combat nav ai inspect formats " \
                  "script/script.h script/lua script/vm script/stdlib script/program script/bind " \
                  "script/save script/debug script/testing script sim history api " \
                  "tools/os session player cli bench", layers)
    for (i = 1; i <= count; i++)
        rank[layers[i]] = i
}

function complain(what) {
    print FILENAME ":" FNR ": " what
    failed = 1
}

# The layer of a path that is written as in an #include line. The tools have their own os/.
function layer_of(path,    parts) {
    split(path, parts, "/")
    if (parts[1] == "os" && folders[1] == "tools")
        return "tools/os"
    return (parts[1] "/" parts[2]) in rank ? parts[1] "/" parts[2] : parts[1]
}

function is_private_to_engine(name) {
    return rank[name] > rank["mobwright"] && rank[name] < rank["tools/os"]
}

FNR == 1 {
    split(FILENAME, folders, "/")
    layer = layer_of(substr(FILENAME, length(folders[1]) + 2))
    if (layer == "include" || layer == "examples")
        layer = "mobwright"
    if (!(layer in rank))
        complain("this folder is no layer: add it to tools/layers.awk")
}

/^[ \t]*#[ \t]*include/ && layer in rank {
    split($0, words, /[<">]/)
    header = words[2]
    used = layer_of(header)

    if (header ~ /(^|\/)(lua|lauxlib|lualib|luaconf)\.h$/) {
        if (folders[2] != "script")
            complain("only engine/script may include Lua")
    } else if (header ~ /^SDL/) {
        if (layer != "player")
            complain("only tools/player may include SDL")
    } else if (header ~ /\.\.\//) {
        complain("name a header by its layer, as in \"world/terrain.h\"")
    } else if (used in rank) {
        if (rank[used] > rank[layer])
            complain(layer " may not use " used ", which is above it")
        else if (folders[1] == "tools" && is_private_to_engine(used))
            complain("tools may use only the engine's public API, not " header)
    }
}

# Bindings and the public API change the world only through the commands of the layers below.
layer == "script/bind" || layer == "api" {
    holder = "(mob|body|shot|victim|attacker|extras|state|timeline|ai|journey|slot)(->|\\.)"
    if ($0 ~ ("[^a-z_]" holder "[]a-z_.>[-]+( [-+|&]?= |\\+\\+|--)") && $0 !~ /->found\.count = 0/)
        complain("call a command, as in world/commands.h, in place of writing a member")
}

END {
    exit failed
}
