# Checks that the #include lines of the C files given point one way.

BEGIN {
    # Each layer may use those before it. "mobwright" is the public API, and the only part of the
    # engine that the tools, from "session" on, may use.
    count = split("mobwright base world physics combat ai formats script sim " \
                  "session player cli bench", layers)
    for (i = 1; i <= count; i++)
        rank[layers[i]] = i
}

function complain(what) {
    print FILENAME ":" FNR ": " what
    failed = 1
}

function is_private_to_engine(name) {
    return rank[name] > rank["mobwright"] && rank[name] < rank["session"]
}

FNR == 1 {
    split(FILENAME, folders, "/")
    layer = folders[2] == "include" || folders[2] == "examples" ? "mobwright" : folders[2]
    if (!(layer in rank))
        complain("this folder is no layer: add it to tools/layers.awk")
}

/^[ \t]*#[ \t]*include/ && layer in rank {
    split($0, words, /[<">]/)
    header = words[2]
    used = header
    sub(/\/.*/, "", used)

    if (header ~ /(^|\/)(lua|lauxlib|lualib|luaconf)\.h$/) {
        if (layer != "script")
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

END {
    exit failed
}
