# Each folder may use only those above it.
add_subdirectory(base)
add_subdirectory(table)
add_subdirectory(detect)
add_subdirectory(mask)
add_subdirectory(plan)
add_subdirectory(job)
add_subdirectory(workspace)
add_subdirectory(service)
