# Writes a C file that holds Lua modules as mw_embedded_file records.
#   cmake -DOUTPUT=file.c -DROOT=folder -DFILES=a.lua|b.lua -P embed.cmake
string(REPLACE "|" ";" FILES "${FILES}")
set(texts "")
set(records "")
foreach(file IN LISTS FILES)
  string(REGEX REPLACE "\\.lua$" "" module "${file}")
  string(REPLACE "/" "." module "${module}")
  string(MAKE_C_IDENTIFIER "${module}" symbol)
  file(READ "${ROOT}/${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND texts "static const unsigned char ${symbol}[] = {${bytes}};\n")
  string(APPEND records "    {\"${module}\", ${symbol}, sizeof ${symbol}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"script/prelude.h\"\n\n${texts}\n"
  "const mw_embedded_file mw_prelude_files[] = {\n${records}    {0},\n};\n")
