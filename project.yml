title: spacy-turkpron
description: Rebuild the weights of every method, or fine-tune and evaluate on your own labels. See docs/training.md.

vars:
  # The steps of each training, and the most texts that any other command reads. 8 makes a run of a few minutes.
  size: 14000
  local: "" # a folder laid out like assets/, for copy-assets
  gold: "corpus/cases.txt" # your own labelled texts, for evaluate-own and fine-tune
  gold_dev: "corpus/cases.txt" # the ones that fine-tune measures its progress on
  tuning_steps: 300
  weights: "spacy_turkpron/weights/fast" # what evaluate-own measures and fine-tune starts from
  gpu: -1
  thesis_batch: 100 # the most pairs in a batch; 0 gives the published tenth of the set, which takes far longer
  bitig: "https://raw.githubusercontent.com/fatihbozdag/bitig/941231ce2b05b7fda7926a5169790400e10ca7d4"
  sbc: "https://raw.githubusercontent.com/global-asp/sbc-source/0478aa7e13165235922ca824e5f9eff43ff25fe0"
  lida: "https://raw.githubusercontent.com/global-asp/lida-source/af4dc1b5b0a5b7425ed679e9f504f1da943d7dc1"
  ntrex: "https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf"
  xquad: "https://raw.githubusercontent.com/google-deepmind/xquad/7d30520c717524000f0d9d2f9c10a069acd9d285"
  rag_wikipedia: "https://raw.githubusercontent.com/kadiryonak/rag-wikipedia/1c6856cd050dc8146912dc85f1c604bcbf918237"
  boun: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-BOUN/f828b02872123a8dfb336584eab0767c4e55c5f9"
  kenet: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-Kenet/acefbad96d2771a24890e72634cdb8f191c70298"
  penn: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-Penn/f5a36318700c1d00e560cf5bd04aa9f841bba1a9"
  framenet: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-FrameNet/14ac9b71161bb2d278191f3e6e4085900fed4956"
  gb: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-GB/0ad40b37e55a65a9956480d945b43687aaec6a14"
  pud: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-PUD/63a134a087c8475ea832713b960baba8ff2f9401"
  imst: "https://raw.githubusercontent.com/UniversalDependencies/UD_Turkish-IMST/bcd48daa9957794a9137d85a4e2a115cdcdd4b1a"
  turkish_treebanks: "https://raw.githubusercontent.com/google-research-datasets/turkish-treebanks/40838e5cbe3f2882d4e768a3d782e6219e50b52a"
  wiki_ner: "https://raw.githubusercontent.com/turkish-nlp-suite/Turkish-Wiki-NER-Dataset/34b6e73268e29605b0d9f4914226853e7c325a61/data"
  zemberek: "https://raw.githubusercontent.com/ahmetaa/zemberek-nlp/ae2fbe31438dda4dddc674a2a8991d518984d392/morphology/src/main/resources/tr"

directories: [assets, data, training, packages]

workflows:
  all: [convert, lexicon, train-accurate, compress, train-fast, train-classifiers, evaluate, package]

commands:
  - name: copy-assets
    help: Take the public files from the folder vars.local instead of downloading them.
    script: ["python -m spacy_turkpron.training.assets copy '${vars.local}'"]

  - name: convert
    help: Verify the checksums, and join the public texts with our labels.
    script:
      - python -m spacy_turkpron.training.assets verify
      - python -m spacy_turkpron.training.convert assets corpus/public data

  - name: lexicon
    help: Learn the roots and sound changes for lemmas and inflection.
    script: [python -m spacy_turkpron.training.lexicon assets]

  - name: train-accurate
    help: Train the accurate model, which is also the teacher.
    script:
      - >-
        python -m spacy train configs/accurate.cfg --output training/accurate --gpu-id ${vars.gpu}
        --vars.steps ${vars.size} --corpora.dev.limit ${vars.size}
      - python -m spacy_turkpron.training.package collect training/accurate/model-last/network training/weights/accurate
    deps: [configs/accurate.cfg, corpus, data/train]
    outputs: [training/weights/accurate]

  - name: compress
    help: Prune the teacher to 6 heads and 768 feed-forward units a layer and to 28,000 pieces, in int8.
    script:
      - >-
        python -m spacy_turkpron.training.prune training/weights/accurate configs/fast.cfg training/pruned
        6 768 28000 --passages ${vars.size}
    deps: [training/weights/accurate]
    outputs: [training/pruned]

  - name: train-fast
    help: Teach the pruned model from the teacher and the labels.
    script:
      - >-
        python -m spacy train configs/fast.cfg --output training/fast --gpu-id ${vars.gpu}
        --vars.steps ${vars.size} --corpora.dev.limit ${vars.size}
      - python -m spacy_turkpron.training.package collect training/fast/model-last/network training/weights/fast
    deps: [configs/fast.cfg, training/pruned]
    outputs: [training/weights/fast]

  - name: train-classifiers
    help: Train the networks of the methods mlp and cnn.
    script:
      - >-
        python -m spacy_turkpron.training.pair_classifiers data/train training/weights
        configs/taze/mlp_many_neurons.cfg configs/taze/cnn_very_few_layers.cfg
        --weights training/weights/fast --limit ${vars.size}

  - name: evaluate
    help: Measure the new weights.
    script:
      - python -m spacy_turkpron evaluate data/dev --weights training/weights/accurate --limit ${vars.size}
      - python -m spacy_turkpron evaluate data/dev --weights training/weights/fast --limit ${vars.size}
      - >-
        python -m spacy_turkpron.evaluation.tagging assets/treebanks/UD_Turkish-BOUN/tr_boun-ud-test.conllu
        --weights training/weights/fast --limit ${vars.size}

  - name: package
    help: Build a wheel with the new weights in packages/.
    script: [python -m spacy_turkpron.training.package wheel training/weights packages]

  - name: ship
    help: Put the new weights in place of the package's own.
    script: [python -m spacy_turkpron.training.package collect training/weights spacy_turkpron/weights]

  - name: compare
    help: Print every method on the same text, end to end and on each paper's scope.
    script: [python -m spacy_turkpron evaluate data/dev --compare]

  - name: learn-preferences
    help: Learn the weights of the rules' preferences by the delta rule.
    script: ["python -m spacy_turkpron.training.delta_rule data/train training/preferences.json --limit ${vars.size}"]

  - name: thesis
    help: Run the 13 networks of Taze's thesis on its 7 sets of pairs. A second run goes on where the first stopped.
    script:
      - >-
        python -m spacy_turkpron.training.thesis configs/taze training/thesis-${vars.thesis_batch}
        data/train corpus/original --max-batch ${vars.thesis_batch}

  - name: evaluate-own
    help: Measure vars.weights on your texts in vars.gold, labelled inline or in CorefUD.
    script: ["python -m spacy_turkpron evaluate '${vars.gold}' --weights '${vars.weights}'"]

  - name: fine-tune
    help: Fine-tune vars.weights on your texts in vars.gold, and save a pipeline in packages/tuned.
    script:
      - >-
        python -m spacy train configs/fast.cfg --output training/tuned --gpu-id ${vars.gpu}
        --vars.steps ${vars.tuning_steps} --training.eval_frequency 100
        --paths.start '${vars.weights}' --paths.teacher '${vars.weights}' --components.network.teacher_share 0
        --paths.train '${vars.gold}' --paths.dev '${vars.gold_dev}' --corpora.train.labelled '["${vars.gold}"]'
        --corpora.train.held_out null --corpora.train.assets null --corpora.train.plain null
        --training.optimizer.learn_rate.initial_rate 0.0001 --training.optimizer.learn_rate.warmup_steps 10
      - python -m spacy_turkpron.training.package pipeline training/tuned/model-last/network packages/tuned

assets:
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/aleko.txt", checksum: "71cef90573b99c3427f6823136f04d96", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/aleko.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/and.txt", checksum: "2a468a858d3d2a294caf53613ef8f476", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/and.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/antiseptik.txt", checksum: "ee80b16897995066e84b60127528c427", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/antiseptik.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/ask_dalgas.txt", checksum: "b7f9f7ca9116ca0c89a38d4c21f2a51e", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/ask_dalgas.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/ask_ve_ayak_parmaklar.txt", checksum: "95679227da109bd92108a44ff2b841af", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/ask_ve_ayak_parmaklar.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bahar_ve_kelebekler.txt", checksum: "e0fc602b564bd8c0138b9ebd228247f9", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bahar_ve_kelebekler.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/balkon_hikaye.txt", checksum: "208c52d8fd909674fca0df170767543e", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/balkon_hikaye.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bas_n_vermeyen_sehit.txt", checksum: "8f2bc51497dbaffedad040e9f43ff9f5", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bas_n_vermeyen_sehit.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/binecek_sey.txt", checksum: "40318804e4f9766e3e6d7c2db64ee79c", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/binecek_sey.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bir_hat_ra.txt", checksum: "180d0e595853b5f74dabb08333b04686", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bir_hat_ra.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bir_kay_s_n_tesiri.txt", checksum: "c182619cb06ede27c102c0b73fcd40c9", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bir_kay_s_n_tesiri.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bir_refikin_defter_i_ihtisasat_ndan.txt", checksum: "a1626b3d5e72a6aca44c0b7f21ea7db1", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bir_refikin_defter_i_ihtisasat_ndan.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bir_temiz_havlu_ugruna.txt", checksum: "8dff36a212c5f719ad5485823ff29286", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bir_temiz_havlu_ugruna.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/bomba.txt", checksum: "4f1dce4e9fa0773d05c9cd94f5f7766c", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/bomba.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/buyucu.txt", checksum: "9d5683fe5052f29da84f2f2ae2f87461", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/buyucu.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/diyet.txt", checksum: "33be2bf0633faf13b6c03e80100300a6", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/diyet.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/dunyan_n_duzeni.txt", checksum: "50c97770aade3f582b56bfa127daaf77", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/dunyan_n_duzeni.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/elma.txt", checksum: "b740e232f9f6bab8d22ba37601fb38fb", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/elma.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/ferman.txt", checksum: "1866954879d4a524e2a3c07d38a91b52", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/ferman.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/fon_sadristayn_n_kar_s.txt", checksum: "39f48ace8a29f55b7a86a081614545e2", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/fon_sadristayn_n_kar_s.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/fon_sadristayn_n_oglu.txt", checksum: "3ea0d35a0680b4cde682e7c601ff8266", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/fon_sadristayn_n_oglu.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/forsa.txt", checksum: "33811454e5f08b7b94f6445a896b7603", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/forsa.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/gizli_mabed.txt", checksum: "2f3a9641b9754ef5c2b72a124ee35857", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/gizli_mabed.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/havyar.txt", checksum: "05405d9b42b59cb1eae556c76ecab7dc", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/havyar.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/hediye.txt", checksum: "7d81696f204a3a25dfe82070b6ad3776", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/hediye.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/hurriyet_bayraklar.txt", checksum: "6b29d9a984c102de59caae4eabf25580", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/hurriyet_bayraklar.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/kasag.txt", checksum: "ac8fdccf2b009a9764e44da2386bc3ff", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/kasag.txt"}
  - {dest: "assets/sources/bitig/examples/turkish_seyfettin/corpus/keramet.txt", checksum: "1b8cac77d000ecfa0e92822960a74092", url: "${vars.bitig}/examples/turkish_seyfettin/corpus/keramet.txt"}
  - {dest: "assets/sources/sbc-source/tr/0001_çok-uzun-bir-adam.md", checksum: "d41da4f922cd60bfd84ed67419b23e01", url: "${vars.sbc}/tr/0001_%C3%A7ok-uzun-bir-adam.md"}
  - {dest: "assets/sources/sbc-source/tr/0004_keçi-köpek-ve-i̇nek.md", checksum: "22cb251aa5567052705458fbc79da597", url: "${vars.sbc}/tr/0004_ke%C3%A7i-k%C3%B6pek-ve-i%CC%87nek.md"}
  - {dest: "assets/sources/sbc-source/tr/0006_anansi-ve-bilgelik.md", checksum: "d297327a494932e1ee8c119aaafc9e78", url: "${vars.sbc}/tr/0006_anansi-ve-bilgelik.md"}
  - {dest: "assets/sources/sbc-source/tr/0008_ne-yapıyorsun.md", checksum: "8e6432f992bb1c839eb9525f5d63e5f5", url: "${vars.sbc}/tr/0008_ne-yap%C4%B1yorsun.md"}
  - {dest: "assets/sources/sbc-source/tr/0027_karar.md", checksum: "1d6c7eaa9611a39c81324ad9691dfc42", url: "${vars.sbc}/tr/0027_karar.md"}
  - {dest: "assets/sources/sbc-source/tr/0052_simbegwire.md", checksum: "14b651499006ef79d664db5d3319d931", url: "${vars.sbc}/tr/0052_simbegwire.md"}
  - {dest: "assets/sources/sbc-source/tr/0066_nozibele-ve-üç-saç-teli.md", checksum: "e581a6dab77d414b9197e51184174145", url: "${vars.sbc}/tr/0066_nozibele-ve-%C3%BC%C3%A7-sa%C3%A7-teli.md"}
  - {dest: "assets/sources/sbc-source/tr/0072_bal-kuşunun-intikamı.md", checksum: "0201869b525d81be443b7cd947fa73cf", url: "${vars.sbc}/tr/0072_bal-ku%C5%9Funun-intikam%C4%B1.md"}
  - {dest: "assets/sources/sbc-source/tr/0087_okumayı-seviyorum.md", checksum: "1849dbec54ea2a93ba3ee3b8ca169ae0", url: "${vars.sbc}/tr/0087_okumay%C4%B1-seviyorum.md"}
  - {dest: "assets/sources/sbc-source/tr/0089_khalai-bitkilerle-konuşuyor.md", checksum: "a7b6b84e81cf2784e82bd5e1fe812285", url: "${vars.sbc}/tr/0089_khalai-bitkilerle-konu%C5%9Fuyor.md"}
  - {dest: "assets/sources/sbc-source/tr/0095_zama-harika-bir-çocuk.md", checksum: "4dbdb287b30fccf83e82a83be87c3530", url: "${vars.sbc}/tr/0095_zama-harika-bir-%C3%A7ocuk.md"}
  - {dest: "assets/sources/sbc-source/tr/0110_bir-küçük-tohum-wangari-maathainin-hikayesi.md", checksum: "daf82950fddf44cc3b415fc99fd26910", url: "${vars.sbc}/tr/0110_bir-k%C3%BC%C3%A7%C3%BCk-tohum-wangari-maathainin-hikayesi.md"}
  - {dest: "assets/sources/sbc-source/tr/0111_neden-su-aygırlarının-tüyleri-yok.md", checksum: "7bbcff458f5258346e14b7dc4c34076e", url: "${vars.sbc}/tr/0111_neden-su-ayg%C4%B1rlar%C4%B1n%C4%B1n-t%C3%BCyleri-yok.md"}
  - {dest: "assets/sources/sbc-source/tr/0141_tavuk-ve-kırkayak.md", checksum: "70c06e9ff7ad0f5f897384d6f5241751", url: "${vars.sbc}/tr/0141_tavuk-ve-k%C4%B1rkayak.md"}
  - {dest: "assets/sources/sbc-source/tr/0156_aç-timsah.md", checksum: "ea91a839679f4311fca3c7442a22d985", url: "${vars.sbc}/tr/0156_a%C3%A7-timsah.md"}
  - {dest: "assets/sources/sbc-source/tr/0158_horoz-ve-kartal.md", checksum: "5c04ea8cd82fa63b5941888c090e31da", url: "${vars.sbc}/tr/0158_horoz-ve-kartal.md"}
  - {dest: "assets/sources/sbc-source/tr/0201_eşek-çocuk.md", checksum: "0cd010c51df58e5f59d66c2b314bccf6", url: "${vars.sbc}/tr/0201_e%C5%9Fek-%C3%A7ocuk.md"}
  - {dest: "assets/sources/sbc-source/tr/0210_tingi-ve-inekler.md", checksum: "692c131c85de4e2578fed21b72db7c72", url: "${vars.sbc}/tr/0210_tingi-ve-inekler.md"}
  - {dest: "assets/sources/sbc-source/tr/0243_büyükanne-ile-tatil.md", checksum: "1f3092d878197dff672fc7697bca9a83", url: "${vars.sbc}/tr/0243_b%C3%BCy%C3%BCkanne-ile-tatil.md"}
  - {dest: "assets/sources/sbc-source/tr/0262_magozwe.md", checksum: "c42078573ab9bd3e3311bf9a32591392", url: "${vars.sbc}/tr/0262_magozwe.md"}
  - {dest: "assets/sources/sbc-source/tr/0291_vusinin-ablası-ne-demiş.md", checksum: "db8c006d17e4aa4a78ecda6457bd8bc5", url: "${vars.sbc}/tr/0291_vusinin-ablas%C4%B1-ne-demi%C5%9F.md"}
  - {dest: "assets/sources/sbc-source/tr/0294_büyükannemin-muzları.md", checksum: "9c1bd2283332626c5f154701f571d1a0", url: "${vars.sbc}/tr/0294_b%C3%BCy%C3%BCkannemin-muzlar%C4%B1.md"}
  - {dest: "assets/sources/sbc-source/tr/0296_muz-satıcısı-tom.md", checksum: "b359c5cd0dfd6c479b9dcd7bc192024b", url: "${vars.sbc}/tr/0296_muz-sat%C4%B1c%C4%B1s%C4%B1-tom.md"}
  - {dest: "assets/sources/sbc-source/tr/0302_ateş.md", checksum: "2dbb18248369655bde034a91e05ded40", url: "${vars.sbc}/tr/0302_ate%C5%9F.md"}
  - {dest: "assets/sources/sbc-source/tr/0315_sakimanın-şarkısı.md", checksum: "79258d52808116a18ce04d01672335ed", url: "${vars.sbc}/tr/0315_sakiman%C4%B1n-%C5%9Fark%C4%B1s%C4%B1.md"}
  - {dest: "assets/sources/sbc-source/tr/0324_evden-ayrılıp-şehre-gittiğim-gün.md", checksum: "53bd4c21b5e66b030e879328bcd205c0", url: "${vars.sbc}/tr/0324_evden-ayr%C4%B1l%C4%B1p-%C5%9Fehre-gitti%C4%9Fim-g%C3%BCn.md"}
  - {dest: "assets/sources/sbc-source/tr/0327_hayvan-sayımı.md", checksum: "79712a060b44c22b8e31b3cbc462c3f8", url: "${vars.sbc}/tr/0327_hayvan-say%C4%B1m%C4%B1.md"}
  - {dest: "assets/sources/sbc-source/tr/0337_mum-çocuklar.md", checksum: "90e96863a91efe9c79d970aaf80691b6", url: "${vars.sbc}/tr/0337_mum-%C3%A7ocuklar.md"}
  - {dest: "assets/sources/sbc-source/tr/0342_ceza.md", checksum: "84bf661ca0b733730264ceddd2d75f0c", url: "${vars.sbc}/tr/0342_ceza.md"}
  - {dest: "assets/sources/lida-source/tr/0001_bir-i̇ş-bulmak.md", checksum: "aa0b9d8dc464e9759550394594f01350", url: "${vars.lida}/tr/0001_bir-i%CC%87%C5%9F-bulmak.md"}
  - {dest: "assets/sources/lida-source/tr/0014_malikin-hikayesi.md", checksum: "5dcc06369d098195083998bc26cb5a97", url: "${vars.lida}/tr/0014_malikin-hikayesi.md"}
  - {dest: "assets/sources/lida-source/tr/0015_agostinonun-hikayesi.md", checksum: "d3f7758bb751fe45f8818a50f150b30d", url: "${vars.lida}/tr/0015_agostinonun-hikayesi.md"}
  - {dest: "assets/sources/lida-source/tr/0016_doğum-yapmak.md", checksum: "d027349603018bfdeac8935e7e57767e", url: "${vars.lida}/tr/0016_do%C4%9Fum-yapmak.md"}
  - {dest: "assets/sources/lida-source/tr/0017_i̇laç-almak.md", checksum: "e0e6c1d5eaf98cfe07ae65d4e4520765", url: "${vars.lida}/tr/0017_i%CC%87la%C3%A7-almak.md"}
  - {dest: "assets/sources/lida-source/tr/0018_yemek.md", checksum: "1ccaf42a99dc4ea56739f6b5a6244688", url: "${vars.lida}/tr/0018_yemek.md"}
  - {dest: "assets/sources/lida-source/tr/0019_ailem.md", checksum: "f425ba731168b0262f71908a2da3ec8e", url: "${vars.lida}/tr/0019_ailem.md"}
  - {dest: "assets/sources/lida-source/tr/0020_birçok-şey-yapabilirim.md", checksum: "c2d79c14dd346679d812208f6f972f3f", url: "${vars.lida}/tr/0020_bir%C3%A7ok-%C5%9Fey-yapabilirim.md"}
  - {dest: "assets/sources/lida-source/tr/0021_kıyafet-almak.md", checksum: "84efc7e313569078c45160111023f448", url: "${vars.lida}/tr/0021_k%C4%B1yafet-almak.md"}
  - {dest: "assets/sources/lida-source/tr/0022_ne-yapıyorlar.md", checksum: "c5960575ac2691426beea0036170a214", url: "${vars.lida}/tr/0022_ne-yap%C4%B1yorlar.md"}
  - {dest: "assets/sources/lida-source/tr/0023_hava-durumu.md", checksum: "eb4bda544ffb287e7bbbe8618825677d", url: "${vars.lida}/tr/0023_hava-durumu.md"}
  - {dest: "assets/sources/lida-source/tr/0024_hangi-tür-müzik-dinlemeyi-seversin.md", checksum: "11b7c4b94884ee5a5b94566a1f04f647", url: "${vars.lida}/tr/0024_hangi-t%C3%BCr-m%C3%BCzik-dinlemeyi-seversin.md"}
  - {dest: "assets/sources/lida-source/tr/0025_aile-hakkında-konuşmak.md", checksum: "bb1081cb9edb1ae88f1e837dfbf407ef", url: "${vars.lida}/tr/0025_aile-hakk%C4%B1nda-konu%C5%9Fmak.md"}
  - {dest: "assets/sources/lida-source/tr/0026_hava-durumu-hakkında-konuşmak.md", checksum: "abf0d3263f762b060f46041965399cca", url: "${vars.lida}/tr/0026_hava-durumu-hakk%C4%B1nda-konu%C5%9Fmak.md"}
  - {dest: "assets/sources/lida-source/tr/0027_doğru-neden-i̇çin-direnmek.md", checksum: "87a6d009dffd5011a5d7b494009844d5", url: "${vars.lida}/tr/0027_do%C4%9Fru-neden-i%CC%87%C3%A7in-direnmek.md"}
  - {dest: "assets/sources/lida-source/tr/0028_sabah-kuş-sesleri.md", checksum: "91b27f3c8234b62257839c3fd402413c", url: "${vars.lida}/tr/0028_sabah-ku%C5%9F-sesleri.md"}
  - {dest: "assets/sources/lida-source/tr/0029_norveçe-gelmek.md", checksum: "1c590488dbf69324a98c849ed52f7c42", url: "${vars.lida}/tr/0029_norve%C3%A7e-gelmek.md"}
  - {dest: "assets/sources/lida-source/tr/0030_yaşlı-bir-eş.md", checksum: "bf0a414401897596de6b861abcb0118d", url: "${vars.lida}/tr/0030_ya%C5%9Fl%C4%B1-bir-e%C5%9F.md"}
  - {dest: "assets/sources/NTREX/DOCUMENT_IDS.tsv", checksum: "16e55ccbd4b79687409cf4520540fce2", url: "${vars.ntrex}/DOCUMENT_IDS.tsv"}
  - {dest: "assets/sources/NTREX/NTREX-128/newstest2019-ref.tur.txt", checksum: "f2bf8a9214c05a92744b6ea3936217d7", url: "${vars.ntrex}/NTREX-128/newstest2019-ref.tur.txt"}
  - {dest: "assets/sources/xquad/xquad.tr.json", checksum: "f835ddf30273cd89847830fc835627e7", url: "${vars.xquad}/xquad.tr.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Algoritma.json", checksum: "682f6c269bbb9352589e6f87c9ef65fa", url: "${vars.rag_wikipedia}/data/Algoritma.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Astronomi.json", checksum: "2e9d70719ba68c0487b5860fe4d74fce", url: "${vars.rag_wikipedia}/data/Astronomi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Bilgisayarla_görme.json", checksum: "47a93ae8eec92f0b25fad778022c964a", url: "${vars.rag_wikipedia}/data/Bilgisayarla_g%C3%B6rme.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Biyoloji.json", checksum: "bd45beae55b5165116ca7a3fd1c1aed6", url: "${vars.rag_wikipedia}/data/Biyoloji.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Blockchain.json", checksum: "05229ef81be71dd423ce663c9acbeba8", url: "${vars.rag_wikipedia}/data/Blockchain.json"}
  - {dest: "assets/sources/rag-wikipedia/data/C++.json", checksum: "5458119e8b9e8d3bd5c0b5965b5a0f41", url: "${vars.rag_wikipedia}/data/C%2B%2B.json"}
  - {dest: "assets/sources/rag-wikipedia/data/CERN.json", checksum: "db4b288b782132553236bf1b54450fd4", url: "${vars.rag_wikipedia}/data/CERN.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Coğrafya.json", checksum: "99fd51b77d80d9ee3a4461a6b806527e", url: "${vars.rag_wikipedia}/data/Co%C4%9Frafya.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Derin_öğrenme.json", checksum: "ca04dde252acabaf5c402a753fa9d2ac", url: "${vars.rag_wikipedia}/data/Derin_%C3%B6%C4%9Frenme.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Django.json", checksum: "79dfb71cbe3d688e91b5c8c60f938c2f", url: "${vars.rag_wikipedia}/data/Django.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Doğal_dil_işleme.json", checksum: "764abd243268be8ef0080e510bcc793c", url: "${vars.rag_wikipedia}/data/Do%C4%9Fal_dil_i%C5%9Fleme.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Doğal_dil_üretimi.json", checksum: "123bf1ba96ea365a9c01bc41636172a4", url: "${vars.rag_wikipedia}/data/Do%C4%9Fal_dil_%C3%BCretimi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Ekonomi.json", checksum: "3c74cfb59a76611384c1c2ac8eb94e12", url: "${vars.rag_wikipedia}/data/Ekonomi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Eğitim_teknolojileri.json", checksum: "b00f383a83bebea7819a1d2a17acdda6", url: "${vars.rag_wikipedia}/data/E%C4%9Fitim_teknolojileri.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Felsefe.json", checksum: "202e8d7fdc10074de8d8721095caa812", url: "${vars.rag_wikipedia}/data/Felsefe.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Fizik.json", checksum: "aff8dd6e2fd1d1c0be5f28fb5008709b", url: "${vars.rag_wikipedia}/data/Fizik.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Genetik.json", checksum: "2710930423d404f127bd804557cdc9e7", url: "${vars.rag_wikipedia}/data/Genetik.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Google.json", checksum: "be11f8f163c46bb340eec156ddb8cd06", url: "${vars.rag_wikipedia}/data/Google.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Java_(programlama_dili).json", checksum: "344537a1b86ef0839f9e9c1340f1e2b6", url: "${vars.rag_wikipedia}/data/Java_%28programlama_dili%29.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Keras.json", checksum: "13fd34705ff1e21fb6c5c371db8c15da", url: "${vars.rag_wikipedia}/data/Keras.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Kimya.json", checksum: "dce63a7df442a1dd8e77722ede0723b7", url: "${vars.rag_wikipedia}/data/Kimya.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Kriptografi.json", checksum: "168f881c1b239827baa42534108eb7ab", url: "${vars.rag_wikipedia}/data/Kriptografi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Makine_öğrenmesi.json", checksum: "42f5a9bf24644c42501f9035a3cc0bd9", url: "${vars.rag_wikipedia}/data/Makine_%C3%B6%C4%9Frenmesi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Matematik.json", checksum: "6e94db415727d036a1d38af4a717add5", url: "${vars.rag_wikipedia}/data/Matematik.json"}
  - {dest: "assets/sources/rag-wikipedia/data/NASA.json", checksum: "5e5c07546961dd25705c0d74228893c7", url: "${vars.rag_wikipedia}/data/NASA.json"}
  - {dest: "assets/sources/rag-wikipedia/data/OpenAI.json", checksum: "69f9f89a709fcef2cf07cfdd69c4c43d", url: "${vars.rag_wikipedia}/data/OpenAI.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Oyun_teorisi.json", checksum: "0e800386f011121556491da59dba860a", url: "${vars.rag_wikipedia}/data/Oyun_teorisi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Programlama_dilleri.json", checksum: "bb035bf11e328ba8ed56a2fedb89309d", url: "${vars.rag_wikipedia}/data/Programlama_dilleri.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Psikoloji.json", checksum: "ff594e5a513a48604130ccf31628be6b", url: "${vars.rag_wikipedia}/data/Psikoloji.json"}
  - {dest: "assets/sources/rag-wikipedia/data/PyTorch.json", checksum: "90d518eb7fe278c4dad0ec112cb6c544", url: "${vars.rag_wikipedia}/data/PyTorch.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Python_(programlama_dili).json", checksum: "b2688c3968d1ae0051687eb119852524", url: "${vars.rag_wikipedia}/data/Python_%28programlama_dili%29.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Robotik.json", checksum: "1414a84d2910828bb2377d0524d0b9bc", url: "${vars.rag_wikipedia}/data/Robotik.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Sağlık.json", checksum: "7ca7e658f7d6a31b28de12e29684137f", url: "${vars.rag_wikipedia}/data/Sa%C4%9Fl%C4%B1k.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Siber_güvenlik.json", checksum: "92a6603ff6c5b8945f05e5f330fb2497", url: "${vars.rag_wikipedia}/data/Siber_g%C3%BCvenlik.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Sinir_ağları.json", checksum: "c683a3769f19ce8ad33671f14f03470b", url: "${vars.rag_wikipedia}/data/Sinir_a%C4%9Flar%C4%B1.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Tarih.json", checksum: "382b1081c215fdb1529108c39647c67a", url: "${vars.rag_wikipedia}/data/Tarih.json"}
  - {dest: "assets/sources/rag-wikipedia/data/TensorFlow.json", checksum: "117329f5dc9e77c30b91f1b4eed40cda", url: "${vars.rag_wikipedia}/data/TensorFlow.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Tıp.json", checksum: "bd0d2c9fdfcf16d02556f2134575f74f", url: "${vars.rag_wikipedia}/data/T%C4%B1p.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Uzay_araştırmaları.json", checksum: "bda35692b184da2c85525b3712d11bea", url: "${vars.rag_wikipedia}/data/Uzay_ara%C5%9Ft%C4%B1rmalar%C4%B1.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Veri_bilimi.json", checksum: "294bb52cbf2428b73e4c86e04d9794eb", url: "${vars.rag_wikipedia}/data/Veri_bilimi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Veri_madenciliği.json", checksum: "bee9211b3fa316e4e7070979af5ac584", url: "${vars.rag_wikipedia}/data/Veri_madencili%C4%9Fi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Veri_yapıları.json", checksum: "5c9d82ace2e729c8d5b7f2324ecf7b14", url: "${vars.rag_wikipedia}/data/Veri_yap%C4%B1lar%C4%B1.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Yapay_sinir_ağları.json", checksum: "d5c006df80bb97c39b322bfd731e52e7", url: "${vars.rag_wikipedia}/data/Yapay_sinir_a%C4%9Flar%C4%B1.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Yapay_zeka.json", checksum: "a2466c074e4db59b8abbc21cb86e355f", url: "${vars.rag_wikipedia}/data/Yapay_zeka.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Yapay_zeka_etiği.json", checksum: "e0e063b7950ce8c76ed3b1330daa139a", url: "${vars.rag_wikipedia}/data/Yapay_zeka_eti%C4%9Fi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Yazılım_mühendisliği.json", checksum: "afe0a1bd25e880894ffc59c13ce3d9aa", url: "${vars.rag_wikipedia}/data/Yaz%C4%B1l%C4%B1m_m%C3%BChendisli%C4%9Fi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/YouTube.json", checksum: "12dc4bd1b8805048b4f52807f603e9b7", url: "${vars.rag_wikipedia}/data/YouTube.json"}
  - {dest: "assets/sources/rag-wikipedia/data/Çevre_bilimi.json", checksum: "68d87a79d04f85ce5a6d0c905a57ace3", url: "${vars.rag_wikipedia}/data/%C3%87evre_bilimi.json"}
  - {dest: "assets/sources/rag-wikipedia/data/İnternet_tarihi.json", checksum: "aa4c1a068654baa547f56cbd66177550", url: "${vars.rag_wikipedia}/data/%C4%B0nternet_tarihi.json"}
  - {dest: "assets/treebanks/UD_Turkish-BOUN/tr_boun-ud-dev.conllu", checksum: "511cc74edb1bb783a4f3cf9db43ae881", url: "${vars.boun}/tr_boun-ud-dev.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-BOUN/tr_boun-ud-test.conllu", checksum: "de29612f0d59a7c9d7d25f07d7ee6acf", url: "${vars.boun}/tr_boun-ud-test.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-Kenet/tr_kenet-ud-dev.conllu", checksum: "a18fa8b6d1d0147b20e0aa4e11edf310", url: "${vars.kenet}/tr_kenet-ud-dev.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-Kenet/tr_kenet-ud-test.conllu", checksum: "c1001a138cc3dd9effc0c33011d8d1c0", url: "${vars.kenet}/tr_kenet-ud-test.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-Penn/tr_penn-ud-dev.conllu", checksum: "e8d29e7f975422420a394bd684d16ee0", url: "${vars.penn}/tr_penn-ud-dev.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-Penn/tr_penn-ud-test.conllu", checksum: "decf5e76950a4b821006995e91f25bf6", url: "${vars.penn}/tr_penn-ud-test.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-FrameNet/tr_framenet-ud-dev.conllu", checksum: "6c75183b6f1e55bb1c06fb3010c5c84b", url: "${vars.framenet}/tr_framenet-ud-dev.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-FrameNet/tr_framenet-ud-test.conllu", checksum: "6872359cb91d3c2d9531c08a84ee79c8", url: "${vars.framenet}/tr_framenet-ud-test.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-FrameNet/tr_framenet-ud-train.conllu", checksum: "4682f6ab1cf1aa2793b3704ff23aeb89", url: "${vars.framenet}/tr_framenet-ud-train.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-GB/tr_gb-ud-test.conllu", checksum: "ed774fa2c6917b2c5924a11986715786", url: "${vars.gb}/tr_gb-ud-test.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-PUD/tr_pud-ud-test.conllu", checksum: "8eaec27bd4957cd29f38456d7fdf2f82", url: "${vars.pud}/tr_pud-ud-test.conllu"}
  - {dest: "assets/treebanks/UD_Turkish-IMST/tr_imst-ud-test.conllu", checksum: "0a0fb1d81e6149f5684b597e5d1fd796", url: "${vars.imst}/tr_imst-ud-test.conllu"}
  - {dest: "assets/treebanks/turkish-treebanks/data/web.conllu", checksum: "b17a8bfb67d50422f0cc858f39e239b5", url: "${vars.turkish_treebanks}/data/web.conllu"}
  - {dest: "assets/wiki-ner/train.conll", checksum: "1c4112599e9e99d5e6c1fc85262f8d9a", url: "${vars.wiki_ner}/train.conll"}
  - {dest: "assets/zemberek/master-dictionary.dict", checksum: "ae1600c02683e277cf0053c64b05308b", url: "${vars.zemberek}/master-dictionary.dict"}
