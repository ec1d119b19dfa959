name: Every answer kind
