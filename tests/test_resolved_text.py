import pytest

from spacy_turkpron.corpora.labels import parse

from .helpers import with_links

OVERT = [
    ("Rafta [bir kitap{1} vardı. Onu{o1} aldım.", "Kitabı aldım."),
    ("Duvarda [eski bir resim{1} vardı. Onu{o1} indirdim.", "Resmi indirdim."),
    ("Dedem [bir saat{1} aldı. Onu{o1} çok sevdim.", "Saati çok sevdim."),
    ("Çeşmeden su{1} akıyordu. Onun{o1} tadı güzeldi.", "Suyun tadı güzeldi."),
    ("Kemal{1} geldi. Ona{o1} sarıldım.", "Kemal'e sarıldım."),
    ("Zeynep’i{1} aradım. Ondan{o1} haber yoktu.", "Zeynep’ten haber yoktu."),
    ("[Okul müdürü{1} geldi. Ona{o1} sordum.", "Okul müdürüne sordum."),
    ("Yasa TBMM'de{1} görüşüldü. Oraya{o1} gittik.", "TBMM'ye gittik."),
    ("[Boğaziçi Üniversitesi{1} çok güzel. Orada{o1} okudum.", "Boğaziçi Üniversitesi'nde okudum."),
    ("Ayşe{1} cesurdur. Kimse onun{o1} kadar cesur değil.", "Kimse Ayşe kadar cesur değil."),
    ("Ayşe'yi{1} sordum. O{o1} da gelmiş.", "Ayşe de gelmiş."),
    ("Ayşe'yi{1} sordum. O{o1} muydu?", "Ayşe miydi?"),
    ("Murat'ı{1} tanıdım. Gelen oydu{o1}.", "Gelen Murat'tı."),
    ("Elif{1} kalemini buldu. Bu kalem onundu{o1}.", "Bu kalem Elif'indi."),
    ("İzmir'e{1} gittik. Oradaki{o1} evler güzel.", "İzmir'deki evler güzel."),
    ("Ali{1}, Can{2} ve Ece{3} geldi. Onlara{o1+2+3} sordum.", "Ali, Can ve Ece'ye sordum."),
    ("[Ali'nin küçük kedisi{1} kayboldu. Onu{o1} aradık.", "Ali'nin kedisini aradık."),
    ("Çocuklar{1} bahçedeydi. Sonra onlarla{o1} oynadım.", "Sonra çocuklarla oynadım."),
    ("[Bir kadın{1} girdi, bu [Elif Şahin'di{1}. Ona{o1} baktım.", "Elif Şahin'e baktım."),
    ("Irmak taştı, ışık{1} söndü. Ama onu{o1} yakmadım.", "Ama ışığı yakmadım."),
    ("[Tarım Bakanı Orhan Demir{1} konuştu. Herkes onu{o1} dinledi.", "Herkes Orhan Demir'i dinledi."),
    ("Dün [Bursa Valisi Şükrü Ak{1} geldi. Ona{o1} sordum.", "Şükrü Ak'a sordum."),
    ("Dün [Mehmet Ali Kaya{1} geldi. Ona{o1} sordum.", "Mehmet Ali Kaya'ya sordum."),
    ("[Tarım Bakanlığı{1} yanıt vermedi. Ona{o1} yine yazdık.", "Tarım Bakanlığı'na yine yazdık."),
    ("Müdür işçileri{1} topladı. Onlara{o1} bağırdı.", "İşçilere bağırdı."),
    ("Çoban koyunları{1} saydı. Onlardan{o1} biri eksikti.", "Koyunlardan biri eksikti."),
    ("Ece{1} annesini{2,p1} aradı. Can ona{o2} selam söyledi.", "Can Ece'nin annesine selam söyledi."),
    ("Ece{1} annesini{2,p1} aradı. Onu{o2} özlemişti{s1}.", "Annesini özlemişti."),
    ("Kapıda [birkaç işçi{1} vardı. Onlara{o1} sordum.", "İşçilere sordum."),
    ("Sonra Romalılar{1} geldi. Şehir onlara{o1} kaldı.", "Şehir Romalılara kaldı."),
    ("Önce Toroslar'ı{1} gezdik. Orada{o1} kar vardı.", "Toroslar'da kar vardı."),
]
DROPPED = [
    ("Murat{1} geldi. Oyunu sevdi{s1}.", "Murat oyunu sevdi."),
    ("Murat{1} geldi. Ama Elif'i görmedi{s1}.", "Ama Murat Elif'i görmedi."),
    ("Murat{1} Elif'i{2} aradı. Onu{o2} özlemişti{s1}.", "Murat Elif'i özlemişti."),
    ('Murat{1} durdu. "Gel," dedi{s1}.', '"Gel," dedi Murat.'),
    ("Ayşe{1} geldi. Küçük kardeşi{p1} hastaydı.", "Ayşe'nin küçük kardeşi hastaydı."),
    ("Ayşe{1} geldi. Çantasını{p1} açtı{s1}.", "Ayşe çantasını açtı."),
    ("Ayşe{1} yoldaydı. Geldiğinde{p1} herkes uyuyordu.", "Ayşe geldiğinde herkes uyuyordu."),
    ("Dede{1} geldi. Saçı{p1}, sakalı{p1} bembeyazdı.", "Dedenin saçı, sakalı bembeyazdı."),
    ("Murat{1} durdu. Ve dedi{s1} ki: Gel.", "Ve Murat dedi ki: Gel."),
    ("Murat{1} durdu. — Ne güzel! dedi{s1}.", "— Ne güzel! dedi Murat."),
    ("Murat{1} durdu. Yazık! diye başını{p1} salladı{s1}.", "Yazık! diye başını salladı Murat."),
    ("Murat{1} durdu. Yer kayıyormuş gibi sendeledi{s1}.", "Yer kayıyormuş gibi sendeledi Murat."),
]
UNCHANGED = [
    "[İşçilerden biri{1} düştü. Onu{o1} kaldırdım.",
    "Köyler{1} boştu. Oraları{o1} gezdim.",
    "Ali{1} kendine{o1} güvenir.",
    '"Ben{o1} geldim, yoruldum{s1}," dedi Ali{1}.',
    '"Geliyor{s1} musun?" dedim Ali\'ye{1}.',
    "Ali{1} çantasını{p1} açtı.",
    "Selim kazandı.  Bu{o0}\r\nherkesi şaşırttı.",
]


@pytest.mark.parametrize("inline, last, dropped", [(*row, False) for row in OVERT] + [(*row, True) for row in DROPPED])
def test_replacement(nlp, inline, last, dropped):
    doc = with_links(nlp, inline)
    first = doc.text.partition(". ")[0]
    assert doc._.coref.resolved_text(dropped) == f"{first}. {last}"


@pytest.mark.parametrize("inline", UNCHANGED)
def test_what_stays(nlp, inline):
    assert with_links(nlp, inline)._.coref.resolved_text(dropped=True) == parse("", inline.replace("[", "")).text


def test_dropped_pronouns_only_on_request_and_doubtful_links_never(nlp):
    coref = with_links(nlp, "Murat{1} geldi. Oyunu sevdi{s1}. Ona{o1} baktım.")._.coref
    assert coref.resolved_text() == "Murat geldi. Oyunu sevdi. Murat'a baktım."
    assert coref.resolved_text(dropped=True, min_score=1.1) == coref.doc.text


def test_from_raw_text(nlp):
    assert nlp("Bahçede bir köpek vardı. Ona ekmek verdim.")._.coref.resolved_text().endswith("Köpeğe ekmek verdim.")
