# Turkish, model-translated from en.yaml: have a Turkish speaker read it before an exam.

# Headings
kind_key: Çözümlü cevap anahtarı
kind_marking_key: Puanlama anahtarı
kind_ledger: Sık yapılan hatalar
kind_formula_card: Formül kartı
name: Adı soyadı
student_id: Öğrenci no
paper_code: Kâğıt
duration: "Süre: {duration}"
page: Sayfa {n}
page_of: Sayfa {n} / {total}
end_of_paper: Sınav bitti
rounding: >-
  İşlemlerde en az dört anlamlı rakam kullanın; aksi belirtilmedikçe cevapları {precision}
  duyarlıkla verin. Kesirli ve köklü tam ifadeler de kabul edilir.

# Problems
problem: Soru {n}
problem_column: Soru
points: "{n} puan"
points_one: "{n} puan"
points_column: Puan
score: Alınan
total: Toplam
figure: Şekil
hint: İpucu
reason: Gerekçe
give_reasons: Her satırın gerekçesini yazın.
answer: Cevap

# Keys
check: Sağlama
if_you_see: Olası yanlış
takeaway: Ana fikir
marking_help: Her cevabın altında olası yanlışlar yer alır. İşaretler tablonun üstünde açıklanmıştır.
slip_mark: H{n}
tempts: Neden yanıltır
wrong: Yanlış
right: Doğru

# What a part wants, by its kind
precision_decimals: "{n} ondalık basamak"
precision_decimals_one: "{n} ondalık basamak"
precision_significant: "{n} anlamlı rakam"
precision_significant_one: "{n} anlamlı rakam"
precision_whole: en yakın tam sayı
precision_exact: tam değer
precision_either: tam değer ya da {precision}
note_number: "{precision}"
note_integer: bir tam sayı
note_angle: derece cinsinden, {precision}
note_vector: "{precision}"
note_matrix: "{precision}"
note_list: sırasıyla, {precision}
note_set: herhangi bir sırada, {precision}
note_direction: birim vektör (işareti serbest), {precision}
note_any_multiple: herhangi bir uzunlukta vektör, {precision}
note_eigenspace: koşulu sağlayan herhangi bir birim vektör, {precision}
note_unmixing: satırların sırası ve ölçeği serbest, {precision}
note_interval: bir aralık, {precision}
note_free_ends: açık ya da kapalı
note_expression: tam değer (yuvarlamadan)
note_formula: "{variables} cinsinden tam bir formül"
note_boolean: doğru (true) ya da yanlış (false)
note_choice: tek harf
note_selection: uyan bütün harfler
note_ordering: sırasıyla harfler
note_steps: satır numaraları ya da "none"
note_words: virgülle ayrılmış sözcükler
note_in_order: sırasıyla
note_any_order: herhangi bir sırada

# The paper in a browser
typing_help: Cevapları 0.75, 3/4, sqrt(2)/2, (1, 2) ya da [[1, 2], [3, 4]] biçiminde yazın.
typing_help_comma: Cevapları 0,75 ya da 3/4, sqrt(2)/2, (1; 2), [[1; 2]; [3; 4]] biçiminde yazın.
save_answers: Cevaplarımı kaydet
save_help: Cihazınıza küçük bir dosya kaydedilir. O dosyayı teslim edin.
saved: "{file} adıyla kaydedildi. Cevaplanan bölüm: {n} / {total}."
needs_script: Cevaplarınızı kaydetmek için JavaScript'i açın.

# Words in solutions and hints.
"true": Doğru
"false": Yanlış
none: hiçbiri
so: "Cevap:"
hint_plan: Verilenleri ve isteneni yazın, ikisini birbirine bağlayan tanımı hatırlayın.
hint_formula: Burada formül gerekmez. Sorudaki her terimin tanımına dönün.
hint_numbers: Olası her cevabı kendi kurduğunuz küçük bir örnekte deneyin ve onu çürüten bir örnek arayın.

# Find-the-error problems.
wrong_steps_title: Hatalı satırlar
errors_1: Numaralı satırlardan tam olarak biri hatalıdır.
errors_2: Numaralı satırlardan tam olarak ikisi hatalıdır.
errors_unknown: Numaralı satırlardan en çok ikisi hatalıdır; hiçbiri hatalı olmayabilir.
wrong_steps_ask: Hangileri? Bir satır, yalnızca üstündeki satırlardan çıkmıyorsa hatalıdır. Ardından aşağıdaki şıklarda doğru değerleri verin.
wrong_steps_hint_1: Satırları sırayla ele alın ve her birini üstündeki satırlardan yeniden hesaplayın.
wrong_steps_hint_2: Her satır için genel formülü kendiniz yazın ve yapılan işlemle karşılaştırın.
wrong_steps_hint_3: Hatalı bir satırdan sonra onun hatalı değeriyle devam edin. Sonraki bir satırı ancak yeni bir hata hatalı yapar.
line_wrong: "**Satır {line} hatalıdır.**"
lines_carried: "Hatalı bir değeri taşısa da doğru olan satırlar: {lines}."
no_line_wrong: Her satır üstündeki satırlardan çıkmaktadır.
blame_carried_title: Doğru satır hatalı sayıldı
blame_carried_why: Bu cevap, yalnızca önceki bir hatayı taşıyan bir satırı içeriyor. Sonucu yanlıştır, ancak üstündeki satırlardan çıkar.
blame_carried_tempts: Satırdaki sayı doğru cevaptan farklıdır.
blame_carried_wrong: Sonuç yanlış, öyleyse bu satır hatalıdır.
blame_carried_right: Satır üstündekilerden çıkıyor, öyleyse hata daha öncedir.
