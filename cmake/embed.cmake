# Writes a C file that holds other files, as a table of mw_embedded_file records.
#   cmake -DNAME=file -DTABLE=name -DROOT=folder -DFILES=a.lua|b.lua -P embed.cmake
string(REPLACE "|" ";" FILES "${FILES}")
set(source "#include \"script/vm/embedded.h\"\n\n")
set(records "")
set(number 0)
foreach(file IN LISTS FILES)
  math(EXPR number "${number} + 1")
  file(READ "${ROOT}/${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND source "static const unsigned char file_${number}[] = {${bytes}0};\n")
  string(APPEND records "    {\"${file}\", file_${number}, sizeof file_${number} - 1},\n")
endforeach()
file(WRITE "${NAME}.c" "${source}\nconst mw_embedded_file ${TABLE}[] = {\n${records}    {0},\n};\n")
