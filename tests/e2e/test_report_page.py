"""The HTML report, in headless Chromium."""
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness import COMPATIBILITY, shaderferry

MARKUP = "</script><img src=x onerror=document.title=1><!-- &amp; id=\"files\">"
MARKUP_NAME = "<b onclick=x>Bold & 'co'.shader"


def shader(body, name="Test"):
    return f"""Shader "{name}" {{
    Properties {{ _Sparkle ("Sparkle", Float) = 1 }}
    SubShader {{ Pass {{ CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Sparkle;
        float4 frag(v2f_img i) : SV_Target {{
            {body}
        }}
    ENDCG }} }}
}}"""


@pytest.fixture(scope="module")
def project(convert):
    return convert({MARKUP_NAME: shader(f"// {MARKUP}\nfloat x = _Sparkle + 1; return x * x;", "<i>Slanted</i>"),
                    "Plain.shader": shader("return float4(0, 1, 0, 1);"), "Empty.shader": 'Shader "Empty" {}',
                    "Typo1.shader": shader("return _Sprakle;"), "Typo2.shader": shader("return _Spark;")})


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
             "disable-component-update", "disable-sync", "disable-dev-shm-usage", "window-size=1300,900"]
    for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options) as driver:
        yield driver


@pytest.fixture
def page(browser, project):
    browser.get((project.folder / "shaderferry-report.html").as_uri())
    yield browser
    assert browser.get_log("browser") == []


def texts(page, selector):
    return [element.text for element in page.find_elements(By.CSS_SELECTOR, selector)]


def open_asset(page, words):
    page.find_element(By.ID, "search").send_keys(words)
    page.find_element(By.CSS_SELECTOR, ".asset > summary").click()
    WebDriverWait(page, 60).until(lambda _: texts(page, "pre"))


def test_totals_filter_the_list(page):
    assert texts(page, "#totals button") == ["5 in all", "2 exact", "0 approximate", "3 failed"]
    page.find_element(By.CSS_SELECTOR, "#totals .exact").click()
    assert texts(page, ".title b") == [MARKUP_NAME, "Plain.shader"]


def test_causes_are_ranked_and_filter_the_list(page, project):
    assert texts(page, "#causes td:first-child") == ["2", "1"]
    assert texts(page, "#causes button") == project.diagnostics("Typo1.shader") + project.diagnostics("Empty.shader")
    page.find_element(By.CSS_SELECTOR, "#causes button").click()
    assert texts(page, ".title b") == ["Typo1.shader", "Typo2.shader"]


def test_search_finds_a_message_and_its_line_is_marked(page):
    open_asset(page, "_sprakle")
    assert texts(page, ".title b") == ["Typo1.shader"]
    assert [line.strip() for line in texts(page, ".marked")] == ["return _Sprakle;"]


def test_markup_stays_text(page):
    open_asset(page, "slanted")
    source, port, _ = texts(page, "pre")
    assert MARKUP in source and MARKUP in port and "shader_type" in port
    assert "<i>Slanted</i>" in texts(page, ".title")[0] and "_Sparkle" in texts(page, ".asset table")[0]
    assert page.title == "shaderferry report" and not page.find_elements(By.CSS_SELECTOR, "img, i")


def test_preview_adds_thumbnails(page, project, godot):
    process = shaderferry("preview", project.folder, "--renderer", COMPATIBILITY, env=godot.environment)
    assert "Added 2 of 2 thumbnails" in process.stdout, process.stderr
    page.refresh()
    centres = page.execute_script("""return [...document.images].map((image) => {
        const canvas = document.createElement("canvas").getContext("2d");
        canvas.drawImage(image, 0, 0, 9, 9);
        return [...canvas.getImageData(4, 4, 1, 1).data].map((level) => Math.round(level / 255));
    })""")
    assert centres == [[1, 1, 1, 1], [0, 1, 0, 1]]
