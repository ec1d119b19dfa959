title: Classified errors
find_errors_in: toy/borrower
errors: 1
