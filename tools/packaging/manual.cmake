# Writes `manual` from the help of `program`, and installs it in `destination`.
find_program(help2man help2man)
if(NOT help2man)
  message(WARNING "Leaving out the man page, which needs help2man")
  return()
endif()
file(REMOVE "${manual}") # It may be root's, from an earlier installation.
execute_process(
  COMMAND "${CMAKE_COMMAND}" -E env "CUB3D_PROGRAM=${program}"
          "${help2man}" --no-info "--include=${CMAKE_CURRENT_LIST_DIR}/manual.h2m"
          "--output=${manual}" ./whole-help
  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}"
  COMMAND_ERROR_IS_FATAL ANY)
cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
file(INSTALL "${manual}" DESTINATION "${destination}")
