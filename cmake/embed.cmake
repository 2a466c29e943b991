# embed_folders(OUT FOLDER...) generates the source that defines shaderferry::embedded_files().
# The same file runs as the generating script.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_folders out)
    list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
    set(source ${PROJECT_BINARY_DIR}/embedded_files.cpp)
    set(listing ${PROJECT_BINARY_DIR}/embedded_files.txt)
    file(CONFIGURE OUTPUT ${listing} CONTENT "${files}")
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DLISTING=${listing} -DSOURCE=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
      DEPENDS ${files} ${listing} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    set(${out} ${source} PARENT_SCOPE)
  endfunction()
  return()
endif()

file(STRINGS ${LISTING} files)
string(REPLACE "\\;" ";" files "${files}")
list(SORT files)
file(WRITE ${SOURCE}.part "#include \"base/embedded.h\"\nnamespace shaderferry {\nconstexpr EmbeddedFile files[] = {\n")
foreach(path IN LISTS files)
  file(READ ${path} text)
  string(LENGTH "${text}" size)
  file(APPEND ${SOURCE}.part "{\"${path}\", {R\"shaderferry(${text})shaderferry\", ${size}}},\n")
endforeach()
file(APPEND ${SOURCE}.part "};\nstd::span<const EmbeddedFile> embedded_files() { return files; }\n}\n")
file(RENAME ${SOURCE}.part ${SOURCE})
