# The Python and JavaScript writers. The JavaScript tests need `npm ci` in the repository's root.
set(folder ${PROJECT_SOURCE_DIR}/tests/sdk)

add_test(NAME sdk_python COMMAND python3 -B -m unittest calls_test.PythonCalls live_test.PythonLive python_values_test
         WORKING_DIRECTORY ${folder})
add_test(NAME sdk_py_trees COMMAND python3 -B py_trees_test.py WORKING_DIRECTORY ${folder})
add_test(NAME sdk_javascript COMMAND python3 -B -m unittest calls_test.JavaScriptCalls live_test.JavaScriptLive
         WORKING_DIRECTORY ${folder})
add_test(NAME sdk_javascript_values COMMAND node --test javascript_values_test.mjs WORKING_DIRECTORY ${folder})
add_test(NAME sdk_mistreevous COMMAND node --test mistreevous_test.mjs WORKING_DIRECTORY ${folder})

set_tests_properties(sdk_python sdk_py_trees sdk_javascript sdk_javascript_values sdk_mistreevous
                     PROPERTIES ENVIRONMENT BOTSCOPE=$<TARGET_FILE:botscope> TIMEOUT 300)
set_tests_properties(sdk_py_trees PROPERTIES SKIP_RETURN_CODE 77)
