title: Files from the repository
include: {.: module}
expect: []
