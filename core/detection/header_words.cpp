#include "core/detection/header_words.h"

#include "core/detection/lexicon.h"
#include "core/text/ascii.h"

#include <array>

namespace mw::header {
namespace {

/// Whether `test` accepts `word`, with or without a plural suffix.
bool testSingularOrPlural(std::string_view word, auto test) {
    return test(word) || (word.size() > 3 && word.ends_with('s') && test(word.substr(0, word.size() - 1))) ||
           (word.size() > 5 && word.ends_with("es") && test(word.substr(0, word.size() - 2)));
}

} // namespace

bool isStopWord(std::string_view word) {
    return isInWordList(word, "of the de del la el y s your tu su what which cual");
}

bool isGenericWord(std::string_view word) {
    return isInWordList(word,
                        "c f v x col column columna field campo var value val valor data dato attr attribute unnamed "
                        "text txt str unknown misc extra other custom info id key code number no");
}

bool isQualifierWord(std::string_view word) {
    return isInWordList(
        word,
        "type kind flag count cnt status verified valid validated confirmed enabled opt optin optout consent "
        "consented allow allowed preference pref style format length len score has is sent opened changed "
        "expires expiry expiration expired reset attempts policy required total rate method provider carrier "
        "brand model version source quality fee cost price usage minutes template subject campaign size "
        "population time timestamp duration band range min max avg issuer issued accepts marketing bounced "
        "lines service calls charge promotion approval ratio pct percent share index tipo verificado valido tiene es "
        "formato caducidad coste marca modelo acepta");
}

bool isObjectWord(std::string_view word) {
    return testSingularOrPlural(word, [](std::string_view singular) {
        return isInWordList(
            singular,
            "product item article sku company business organization organisation org firm vendor supplier "
            "manufacturer brand store shop merchant bank branch file folder path table category class department "
            "dept team group project task plan package course school hospital clinic facility ward drug test event "
            "campaign color colour model make version release build firmware oid album track song film movie book "
            "title genre game app application service device server database schema job position occupation role "
            "language lang locale currency unit uom size material species breed variety font theme style image img "
            "photo thumbnail icon logo asset carrier airline vessel warehouse program programme series metric isbn "
            "ean upc gtin barcode serial tracking order invoice transaction ticket batch lot checksum club stadium "
            "venue station planet star recipe ingredient sensor pet animal plant mineral vehicle car publisher "
            "employer shipper ticker league part parte pieza study producto articulo empresa compania proveedor "
            "fabricante marca tienda "
            "comercio banco sucursal archivo fichero categoria departamento equipo grupo proyecto curso asignatura "
            "centro medicamento evento modelo titulo libro pelicula puesto cargo idioma moneda unidad talla especie "
            "variedad imagen almacen gama pedido factura lote razon estadio estacion receta mascota planta vehiculo "
            "editorial");
    });
}

bool isPersonWord(std::string_view word) {
    return !isObjectWord(word) && !isGenericWord(word) && !isQualifierWord(word) &&
           testSingularOrPlural(word,
                                [](std::string_view singular) { return Lexicon::get().roles.find(singular) != 0; });
}

std::string_view expandAbbreviation(std::string_view word) {
    struct Entry {
        std::string_view word;
        std::string_view abbreviations;
    };
    static constexpr std::array<Entry, 15> entries{{{"number", "num nbr nr nro nmbr numb"},
                                                    {"account", "acct acc acnt accnt"},
                                                    {"date", "dt dte"},
                                                    {"fecha", "fec fch fcha"},
                                                    {"name", "nm nme"},
                                                    {"code", "cd cde"},
                                                    {"codigo", "cod"},
                                                    {"hospital", "hosp"},
                                                    {"document", "doc"},
                                                    {"cuenta", "cta"},
                                                    {"medical", "med"},
                                                    {"record", "rec"},
                                                    {"annual", "ann yearly yrly"},
                                                    {"monthly", "mthly mnthly"},
                                                    {"household", "hh"}}};
    const auto* found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return isInWordList(word, entry.abbreviations); });
    return found == entries.end() ? word : found->word;
}

} // namespace mw::header
