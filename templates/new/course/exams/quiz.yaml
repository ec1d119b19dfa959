# yaml-language-server: $schema=../.schema/exam.json
title: Quiz 1
duration: 20 minutes
problems:
  - shopping/discount
  - pca/choose-k
