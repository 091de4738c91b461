# These never read a student's files, so they pass whatever state the answers are in.
nn_add_tests(exercise_tests SOURCES exercises/diagnoses.cpp exercises/grade.cpp exercises/korean.cpp
             exercises/runner.cpp exercises/test_program.cpp exercises/validation.cpp
             LIBRARIES nn_exercises)
nn_add_tests(submission_tests SOURCES exercises/submissions.cpp LIBRARIES nn_submissions)

# The student's answers, as one test each, labelled with its section. ctest runs them only when it is given `-C answers`.
block()
  set(manifest ${CMAKE_CURRENT_LIST_DIR}/manifest.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manifest})
  file(STRINGS ${manifest} names REGEX "^ *name *=")
  file(STRINGS ${manifest} sections REGEX "^ *section *=")
  list(TRANSFORM names REPLACE "^[^=]*= *[\"']([^\"']+).*$" "\\1")
  list(TRANSFORM sections REPLACE "^[^=]*= *[\"']([^\"']+).*$" "\\1")
  foreach(name section IN ZIP_LISTS names sections)
    add_test(NAME answer.${name} CONFIGURATIONS answers COMMAND answers ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(answer.${name} PROPERTIES
      LABELS "answers;${section}" SKIP_RETURN_CODE 4 FIXTURES_REQUIRED answers_built)
  endforeach()
endblock()

add_executable(answers EXCLUDE_FROM_ALL exercises/answers.cpp)
target_link_libraries(answers PRIVATE nn_exercises Catch2::Catch2)
target_compile_options(answers PRIVATE -O0)
add_dependencies(answers nn_check)
add_dependencies(exercise_tests answers exercises)
add_test(NAME build_answers CONFIGURATIONS answers
         COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target answers --parallel ${cores})
set_tests_properties(build_answers PROPERTIES FIXTURES_SETUP answers_built)
