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
note_unmixing: satırların sırası ve ölçeği serbest, {precision}
note_interval: bir aralık, {precision}
note_free_ends: açık ya da kapalı
note_expression: tam değer (yuvarlamadan)
note_formula: "{variables} cinsinden tam bir formül"
note_any_formula: tam bir formül
note_boolean: doğru (true) ya da yanlış (false)
note_choice: tek harf
note_selection: uyan bütün harfler
note_ordering: sırasıyla harfler
note_steps: satır numaraları ya da "none"
note_words: virgülle ayrılmış sözcükler
note_integer_many: tam sayılar
note_direction_many: birim vektörler (işaretleri serbest), {precision}
note_any_multiple_many: herhangi bir uzunlukta vektörler, {precision}
note_interval_many: aralıklar, {precision}
note_formula_many: "{variables} cinsinden tam formüller"
note_any_formula_many: tam formüller
note_choice_many: her biri için tek harf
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
attempt_opening: Birisi soruyu aşağıdaki gibi çözmüştür.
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
line_stands: Satır {line} yazıldığı gibi doğrudur.
no_line_wrong: Her satır üstündeki satırlardan çıkmaktadır.
blame_carried_title: Doğru satır hatalı sayıldı
blame_carried_why: Bu cevap, yalnızca önceki bir hatayı taşıyan bir satırı içeriyor. Sonucu yanlıştır, ancak üstündeki satırlardan çıkar.
blame_carried_tempts: Satırdaki sayı doğru cevaptan farklıdır.
blame_carried_wrong: Sonuç yanlış, öyleyse bu satır hatalıdır.
blame_carried_right: Satır üstündekilerden çıkıyor, öyleyse hata daha öncedir.

# Questions in an LMS.
lms_variant: Sürüm
lms_typing: >-
  Her kutuya tek bir sayı yazın ve ondalık ayırıcı olarak nokta kullanın; kesir, formül ya da virgül
  yazmayın. Yalnızca kutuya yazdığınız değeri yuvarlayın.
lms_round: "Ondalık sayı olarak verin: {to}."
lms_whole: Tam sayı olarak verin.
lms_degrees: Derece cinsinden verin, derece işaretini yazmayın.
lms_pin_sign: Uzunluğu 1 alın ve işareti, sıfırdan farklı ilk bileşen pozitif olacak biçimde seçin. Sonraki şıklarda da bunu kullanın.
lms_pin_scale: Vektörü, sıfırdan farklı ilk bileşeni 1 olacak biçimde ölçekleyin.
lms_pin_zeros: Birden çok yön uyuyorsa {places} numaralı bileşenleri 0 olanı verin.
lms_pin_zeros_one: Birden çok yön uyuyorsa {places} numaralı bileşeni 0 olanı verin.
lms_pin_rows: >-
  Her satırı, sıfırdan farklı ilk elemanı 1 olacak biçimde ölçekleyin. Sonra satırları ilk
  elemanlarına göre büyükten küçüğe sıralayın; eşitlik varsa sıradaki elemana bakın.
lms_pin_angle: −{period} ile {period} arasında bir açı verin.
lms_pin_turn: Her açıyı en az 0 ve {period} değerinden küçük alın.
lms_pin_order: Küçükten büyüğe sıralayın.
lms_pin_order_by_entries: İlk bileşenlerine göre küçükten büyüğe sıralayın; eşitlik varsa sıradaki bileşene bakın.
lms_pin_earlier_sign: Bir yönün işareti serbestse, sıfırdan farklı ilk bileşeni pozitif olanı kullanın.
lms_pin_printed_sign: Her yönü yukarıdaki işaretiyle kullanın.
lms_spare_boxes: Kutuları baştan başlayarak doldurun, artan her kutuya {spare} yazın.
lms_one_box: Parantez kullanmadan, virgülle ayırarak yazın ya da "{none}" yazın.
lms_one_box_words: Yalnızca sözcükleri, virgülle ayırarak yazın.
lms_interval: Sonsuzdaki bir uç için inf ya da -inf yazın; böyle bir uç dahil değildir.
lms_from: Başlangıç
lms_to: Bitiş
lms_lower_end: Alt uç
lms_upper_end: Üst uç
lms_included: dahil
lms_excluded: dahil değil
lms_at_point: Formülü değil, {point} için aldığı değeri yazın.
lms_tick: Uyanların hepsini işaretleyin; hiçbiri uymuyorsa son kutuyu işaretleyin.
lms_none: Hiçbiri
lms_line: Satır {n}
lms_which_lines: Hangileri? Bir satır, yalnızca üstündeki satırlardan çıkmıyorsa hatalıdır.
lms_menus: Harfleri sırasıyla seçin.
lms_reasons: Bu işlemlerin gerekçelerini seçin.
lms_or: "Ya da:"
lms_as_asked: Burada istenen biçimde
lms_only_marked: Yalnızca {parts} puanlanır. Diğer şıkları kâğıt üzerinde, yuvarlamadan çözün.
lms_only_marked_one: Yalnızca {parts} puanlanır. Öncekileri kâğıt üzerinde, yuvarlamadan çözün.
lms_only_entry: Yalnızca {entry} numaralı bileşeni yazın.
lms_only_cell: Yalnızca satır {row}, sütun {column} elemanını yazın.
lms_only_lower: Yalnızca alt ucu yazın.
lms_only_upper: Yalnızca üst ucu yazın.
lms_only_entry_of_item: Yalnızca cevabınızdaki {item} numaralı ögenin {entry} numaralı bileşenini yazın.
lms_only_cell_of_item: Yalnızca {item} numaralı matrisin satır {row}, sütun {column} elemanını yazın.
lms_only_lower_of_item: Yalnızca {item} numaralı aralığın alt ucunu yazın.
lms_only_upper_of_item: Yalnızca {item} numaralı aralığın üst ucunu yazın.
lms_times: Sonra {power} ile çarpın ve sonucu yazın.
