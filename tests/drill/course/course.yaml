name: Toy course
off_syllabus: false
